import * as z from 'zod';
import { balanceSchema } from '#domain/sales/affiliates/commission.ts';
import { moneySchema } from '#domain/money/schema.ts';
import { inboxOf } from '#domain/text/address.ts';
import { hashId } from '#platform/hash.ts';
import { defineCollection } from '#platform/store/collection.ts';

export const partnerSchema = z.object({
  /** What their link carries. It says nothing about them. */
  tag: z.string(),
  /** Copies, so that a list of partners costs one read a row. */
  name: z.string(),
  email: z.string(),
  percent: z.number(),
  /** How long they earn on somebody, from that person's first payment. 0 is for as long as they pay. */
  months: z.int(),
  since: z.date(),
  endedAt: z.date().nullable(),
  signUps: z.int(),
  balances: z.array(balanceSchema),
  /** Hashes of every inbox and card that is known to be their own. */
  marks: z.array(z.string()),
});
export type Partner = z.output<typeof partnerSchema>;

/** Keyed by their member's id. */
export const partners = defineCollection('partners', partnerSchema, [], ({ balances }) => ({
  isOwed: balances.some(({ owed, exported }) => owed > 0 || exported > 0),
}));

/** Who introduced a member, keyed by that member's id. The first introduction stands. */
export const referrals = defineCollection('referrals', z.object({ partnerId: z.string(), at: z.date() }));

export const commissionSchema = moneySchema.extend({
  partnerId: z.string(),
  paymentId: z.string(),
  /** As it stood when the commission accrued. */
  percent: z.number(),
  /** What it was before any refund or dispute. */
  accrued: z.int(),
  /** The payer's inbox and card, to be held against the partner's own. */
  marks: z.array(z.string()),
  paidAt: z.date(),
  dueAt: z.date(),
  isDue: z.boolean(),
});
export type Commission = z.output<typeof commissionSchema>;

/** Keyed by a hash of the payment's id, since the partner sees the key. */
export const commissions = defineCollection('commissions', commissionSchema);

/** What the owner has paid partners. `partnerId` is null once they have deleted their account. */
export const payouts = defineCollection(
  'partnerPayouts',
  moneySchema.extend({ partnerId: z.string().nullable(), at: z.date() }),
);

export function inboxMark(email: string): string {
  return hashId('partner-inbox', inboxOf(email));
}

export function cardMarks(fingerprint: string | undefined): string[] {
  return fingerprint ? [hashId('partner-card', fingerprint)] : [];
}
