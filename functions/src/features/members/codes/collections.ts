import * as z from 'zod';
import { CODE_NAME, codeName, codeSchema, type Code } from '#domain/members/codes/code.ts';
import { moneySchema } from '#domain/money/schema.ts';
import { inboxOf } from '#domain/text/address.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineCollection } from '#platform/store/collection.ts';

/** Keyed by the code itself, in capitals. One is never deleted, so its name is never given to other terms. */
export const codes = defineCollection('codes', codeSchema);

export async function findCode({ db }: Dependencies, typed: string): Promise<Code | undefined> {
  const name = codeName(typed);
  const code = CODE_NAME.test(name) ? (await codes.in(db).doc(name).get()).data() : undefined;
  return code && { ...code, name };
}

/** Its money is what the code takes off in all. */
export const codeUseSchema = moneySchema.extend({
  code: z.string(),
  kind: z.enum(['plans', 'offers']),
  /** The name of the plan or the offer. */
  item: z.string(),
  state: z.enum(['held', 'used']),
  checkoutId: z.string().nullable(),
  /** Null while a buyer has no account, and once they have deleted it. */
  memberId: z.string().nullable(),
  name: z.string(),
  /** See `marksOf`. They outlast the account, so that a new one does not bring a second use. */
  marks: z.array(z.string()),
  at: z.date(),
});
export type CodeUse = z.output<typeof codeUseSchema>;

/** For an offer, its id is the purchase's. */
export const codeUses = defineCollection('codeUses', codeUseSchema);

export interface Person {
  id?: string;
  name: string;
  email: string;
}

/** One person is one account, or one inbox however it is spelt. */
export function marksOf({ id, email }: Person): string[] {
  return [inboxOf(email), ...(id ? [id] : [])].map((mark) => hashId('code-use', mark));
}
