import type { Firestore, Query } from 'firebase-admin/firestore';
import * as z from 'zod';
import { INTERVALS } from '#domain/billing/intervals.ts';
import { paymentSchema } from '#domain/billing/payments.ts';
import { subscriptionSchema } from '#domain/billing/subscription.ts';
import { searchKeys } from '#domain/text/substrings.ts';
import { defineCollection } from '#platform/store/collection.ts';

const accountSchema = z.object({
  customerId: z.string(),
  subscription: subscriptionSchema.nullable(),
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
export const billingAccounts = defineCollection('billingAccounts', accountSchema);

export const paymentRecordSchema = paymentSchema.extend({
  /** Null once the member has deleted their account. The sum stays, for the books. */
  memberId: z.string().nullable(),
  /** A copy, so that a list of payments costs one read a row. The daily copy from Stripe renews it. */
  payer: z.object({ name: z.string(), email: z.string() }).nullable(),
});

export function payerTexts({ payer }: z.output<typeof paymentRecordSchema>): string[] {
  return payer ? [payer.email, payer.name] : [];
}

/** Keyed by Stripe's id for the payment. */
export const payments = defineCollection(
  'payments',
  paymentRecordSchema,
  [(payment) => ({ ...payment, payer: null })],
  (payment) => ({ search: searchKeys(...payerTexts(payment)), hasRefund: payment.refunded > 0 }),
);

export function paymentsOf(db: Firestore, memberId: string): Query<z.output<typeof paymentRecordSchema>> {
  return payments.in(db).where('memberId', '==', memberId);
}

/** In pence, less refunds. */
export async function feesPaid(db: Firestore, memberId: string): Promise<number> {
  const { docs } = await paymentsOf(db, memberId).get();
  return docs.reduce((sum, payment) => sum + payment.data().amount - payment.data().refunded, 0);
}

export const offerSchema = z.object({ amount: z.int(), interval: z.enum(INTERVALS), expireAt: z.date() });

/** The price agreed with a member for the top plan, keyed by their id. */
export const masteryOffers = defineCollection('masteryOffers', offerSchema);
