import * as z from 'zod';

export const CODE_SCOPES = ['plans', 'offers', 'both'] as const;

/** What a code gives. It never changes, so a price that was shown with it stays true. */
export const codeTermsSchema = z.object({
  /** One of these two is null. */
  percent: z.int().nullable(),
  amount: z.int().nullable(),
  currency: z.string(),
  /** How many months of a plan it covers. With null, the first payment. An offer is reduced once either way. */
  months: z.int().nullable(),
  appliesTo: z.enum(CODE_SCOPES),
  expiresAt: z.date().nullable(),
  cap: z.int().nullable(),
});
export type CodeTerms = z.output<typeof codeTermsSchema>;

export const codeSchema = codeTermsSchema.extend({
  used: z.int(),
  /** Uses that are being kept for somebody who is at Checkout. */
  held: z.int(),
  endedAt: z.date().nullable(),
  createdAt: z.date(),
});
export type Code = z.output<typeof codeSchema> & { name: string };

export const CODE_NAME = /^[A-Z0-9][A-Z0-9-]{2,29}$/;

/** As it is stored, however it was typed or pasted. */
export function codeName(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toUpperCase();
}

/** Why nobody can use a code, or nothing while it works. A use that is only being held may yet come free. */
export function whyStopped({ name, endedAt, expiresAt, cap, used }: Code, now: Date): string | undefined {
  if (endedAt) return `The code ${name} has ended.`;
  if (expiresAt && expiresAt <= now) return `The code ${name} has expired.`;
  if (cap !== null && used >= cap) return `The code ${name} has been used up.`;
}

/** Why a code takes nothing off this kind of thing, or nothing if it does. */
export function whyNotFor(code: Code, kind: 'plans' | 'offers', currency: string): string | undefined {
  if (code.appliesTo !== 'both' && code.appliesTo !== kind)
    return `The code ${code.name} is for ${code.appliesTo}, and not for ${kind}.`;
  if (code.amount !== null && code.currency !== currency)
    return `The code ${code.name} is for prices in another currency.`;
}
