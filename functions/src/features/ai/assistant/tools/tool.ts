import * as z from 'zod';
import type { Link } from '#domain/ai/assistant/conversation.ts';
import type { Proposal } from '#domain/ai/assistant/proposal.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { DataKind } from '#domain/members/account/privacy/sight.ts';
import type { Part } from '#domain/site/parts.ts';
import { calendarDate, daysBetween } from '#domain/time/calendar.ts';
import type { Dependencies } from '#platform/dependencies.ts';

/** All that a tool can do is to return this. It writes nothing. */
export interface Finding {
  /** For the model. */
  found: unknown;
  /** The records that it came from. */
  links?: Link[];
  /** Any kinds of data in it beyond those that the tool `needs`. */
  kinds?: DataKind[];
  proposal?: Pick<Proposal, 'kind' | 'detail' | 'fields'>;
}

export interface CoachTool<Input extends z.ZodObject = z.ZodObject, Who = Member> {
  description: string;
  /** Shown to the person while it runs. */
  doing?: string;
  /** It is offered and run only while the member lets a model see these. */
  needs: DataKind[];
  part?: Part;
  input: Input;
  run(dependencies: Dependencies, member: Who, input: z.output<Input>): Promise<Finding> | Finding;
}

export function defineTool<Input extends z.ZodObject, Who = Member>(
  tool: CoachTool<Input, Who>,
): CoachTool<Input, Who> {
  return tool;
}

export const period = z.object({
  from: calendarDate.describe('The first day, as YYYY-MM-DD.'),
  to: calendarDate.describe('The last day, as YYYY-MM-DD.'),
});

export type Period = z.output<typeof period>;

/** Each day can cost a read. */
const LONGEST = 366;

/** A test for the dates inside a period, which must be one that can be read at once. */
export function within({ from, to }: Period): (date: string) => boolean {
  if (to < from || daysBetween(from, to) >= LONGEST)
    throw new ApiError('invalid', `A period must run forwards, for at most ${LONGEST} days.`);
  return (date) => date >= from && date <= to;
}
