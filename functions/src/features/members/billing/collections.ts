import type { Firestore, Query, QueryDocumentSnapshot, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { paymentSchema } from '#domain/members/billing/payments.ts';
import { rateSchema, subscriptionSchema } from '#domain/members/billing/subscription.ts';
import { UNSTATED_CURRENCY } from '#domain/money/money.ts';
import { searchKeys } from '#domain/text/substrings.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { modeSchema, type Mode } from './mode.ts';

const accountSchema = z.object({
  customerId: z.string(),
  mode: modeSchema,
  subscription: subscriptionSchema.nullable(),
  /** Memberships on older prices that they are paying for as well. */
  otherSubscriptionIds: z.array(z.string()).default([]),
  /** Every price of theirs that is not one of our own. */
  olderPriceIds: z.array(z.string()).default([]),
  /** See `guaranteeMarks`. */
  marks: z.array(z.string()).default([]),
  /** A hash of what they last told Stripe's portal on cancelling, to tell when that is new. */
  feedbackMark: z.string().nullable().default(null),
  /** Counts the copies taken from Stripe, so that a slow copy cannot overwrite a newer one. */
  revision: z.int(),
  /** The only checkout that can still be paid. */
  checkoutId: z.string().nullable(),
  guaranteeClaim: z
    .object({ at: z.date(), subscriptionIds: z.array(z.string()), settled: z.boolean() })
    .nullable(),
});

export type BillingAccount = z.output<typeof accountSchema>;

/** Keyed by the member's id, and made at their first checkout or when staff link a customer. */
export const billingAccounts = defineCollection('billingAccounts', accountSchema, [
  (account) => ({ ...account, mode: 'unknown' }),
]);

export function newAccount(customerId: string, mode: Mode): BillingAccount {
  return accountSchema.parse({
    customerId,
    mode,
    subscription: null,
    revision: 0,
    checkoutId: null,
    guaranteeClaim: null,
  });
}

export const paymentRecordSchema = paymentSchema.extend({
  /** Null for a membership. `id` is a purchase's or an order's, and `item` an offer's or a company's. */
  sale: z
    .object({ kind: z.enum(['offer', 'company']), id: z.string(), item: z.string(), name: z.string() })
    .nullable()
    .default(null),
  /** What a membership payment was for, once that is known. */
  plan: z.string().nullable().default(null),
  /** Who coached the payer when it was first entered. With none, it was the owner. */
  coachId: z.string().nullable().default(null),
  /** Null once the member has deleted their account. The sum stays, for the books. */
  memberId: z.string().nullable(),
  /** A copy, so that a list of payments costs one read a row. The daily copy from Stripe renews it. */
  payer: z.object({ name: z.string(), email: z.string() }).nullable(),
  mode: modeSchema,
});
export type PaymentRecord = z.output<typeof paymentRecordSchema>;

export function payerTexts({ payer }: PaymentRecord): string[] {
  return payer ? [payer.email, payer.name] : [];
}

/** Keyed by Stripe's id for the payment. */
export const payments = defineCollection(
  'payments',
  paymentRecordSchema,
  {
    base: 2,
    migrations: [
      (payment) => ({ ...payment, mode: 'unknown' }),
      (payment) => ({ ...payment, currency: UNSTATED_CURRENCY }),
    ],
  },
  (payment) => ({
    search: searchKeys(...payerTexts(payment)),
    hasRefund: payment.refunded > 0,
    hasDispute: payment.dispute !== null,
  }),
);

export function paymentsOf(db: Firestore, memberId: string): Query<PaymentRecord> {
  return payments.in(db).where('memberId', '==', memberId);
}

/** Those for a membership, which are all that the member's Stripe customer holds and the guarantee covers. */
export async function readPlanPayments(
  db: Firestore,
  transaction: Transaction,
  memberId: string,
): Promise<QueryDocumentSnapshot<PaymentRecord>[]> {
  return (await transaction.get(paymentsOf(db, memberId))).docs.filter((payment) => !payment.data().sale);
}

export const olderPriceSchema = rateSchema.extend({
  name: z.string(),
  /** What the owner says that it buys: a plan's id, `undecided`, or `none` if it is not a membership. */
  plan: z.string(),
  mode: modeSchema,
});

/** Prices that members were paying before the site existed, keyed by Stripe's id. */
export const olderPrices = defineCollection('olderPrices', olderPriceSchema);

/** Keyed by a hash of an address or a card that has had the guarantee. It outlasts the account, which is its point. */
export const guaranteeMarks = defineCollection('guaranteeMarks', z.object({ expireAt: z.date() }));
