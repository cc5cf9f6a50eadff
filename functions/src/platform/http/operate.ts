import type * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import type { Dependencies } from '../dependencies.ts';
import { invalidInput } from './error-reply.ts';
import { requireBenefit, requireGoodStanding } from './guards.ts';
import type { Route } from './route.ts';

type Part = 'params' | 'query' | 'body';

export function requireValid<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (!result.success) throw invalidInput(result.error.issues);
  return result.data;
}

/** Runs a member's route from inside another, with its guards, validation and reply. The outer one limits the rate. */
export async function operate<Of extends Pick<Route, 'reply'> & { access: 'member' }>(
  dependencies: Dependencies,
  member: Member,
  operation: Of,
  inputs: Partial<Record<Part, unknown>>,
): Promise<z.output<Of['reply']>> {
  const route = operation as unknown as Route;
  requireGoodStanding(member);
  if (route.needs) requireBenefit(dependencies, member, route.needs);
  const valid = (part: Part): never => (route[part] && requireValid(route[part], inputs[part])) as never;
  const reply = await route.handle(dependencies, {
    caller: member,
    params: valid('params'),
    query: valid('query'),
    body: valid('body'),
    raw: { header: () => undefined, text: () => Promise.resolve('') },
    tell: () => undefined,
  });
  return route.reply.parse(reply) as z.output<Of['reply']>;
}
