import * as z from 'zod';
import { announceBooks } from '#platform/books-events.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { cancelSubscription, deleteCustomer } from '#providers/stripe/changes.ts';
import { closeCheckout } from '#providers/stripe/checkout.ts';
import { findCustomer, readCustomer } from '#providers/stripe/read-customer.ts';
import { enterPayment } from './books.ts';
import { payments } from './collections.ts';
import { isLeftFromTesting, modeOf, modeSchema } from './mode.ts';
import { placeSubscriptions, type Copy } from './place-subscriptions.ts';

async function readLastCopy(dependencies: Dependencies, customerId: string): Promise<Copy | undefined> {
  const state = await readCustomer(dependencies.stripe, customerId);
  return typeof state === 'object' ? placeSubscriptions(dependencies, state) : undefined;
}

/** Stops every way of paying, enters what was paid to the last, and only then deletes the customer to read it through. */
export const closeCustomerJob = defineJob({
  name: 'close-stripe-customer',
  untilDone: true,
  payload: z.object({
    customerId: z.string(),
    checkoutId: z.string().nullish(),
    mode: modeSchema.optional(),
  }),
  async run(dependencies, { customerId, checkoutId, mode = 'unknown' }) {
    const { db, stripe } = dependencies;
    if (isLeftFromTesting(stripe, mode) || (await findCustomer(stripe, customerId)) !== 'present') return;
    if (checkoutId) await closeCheckout(stripe, checkoutId);
    for (const { id } of (await readLastCopy(dependencies, customerId))?.subscriptions ?? [])
      await cancelSubscription(stripe, id);

    for (const { id, ...payment } of (await readLastCopy(dependencies, customerId))?.payments ?? []) {
      await db.runTransaction(async (transaction) => {
        const before = (await transaction.get(payments.in(db).doc(id))).data();
        // A refund is never undone, so the larger figure is the later one.
        const refunded = Math.max(payment.refunded, before?.refunded ?? 0);
        const isNews = enterPayment(dependencies, transaction, id, before, {
          ...payment,
          sale: null,
          plan: before?.plan ?? null,
          coachId: before?.coachId ?? null,
          refunded,
          memberId: null,
          payer: null,
          mode: modeOf(stripe),
        });
        if (isNews) announceBooks(dependencies, transaction, null, [id]);
      });
    }
    await deleteCustomer(stripe, customerId);
  },
});
