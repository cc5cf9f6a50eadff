import type { QueryDocumentSnapshot, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { announceSale } from '#platform/sale-events.ts';
import { cancelSubscription, deleteCustomer } from '#providers/stripe/changes.ts';
import { closeCheckout } from '#providers/stripe/checkout.ts';
import { readSale } from '#providers/stripe/sales.ts';
import { paymentRecordSchema } from '../billing/collections.ts';
import { isLeftFromTesting } from '../billing/mode.ts';
import type { Purchase } from './collections.ts';
import { enterSalePayments, readSalePayments, saleOf } from './store-sale.ts';

/** Stops every way of paying, enters what was paid under no name, and only then deletes the Stripe customer. */
export const closeSaleJob = defineJob({
  name: 'close-sale',
  untilDone: true,
  payload: paymentRecordSchema
    .pick({ sale: true, coachId: true, mode: true })
    .extend({ checkoutId: z.string() }),
  async run(dependencies, { checkoutId, ...whose }) {
    const { db, stripe } = dependencies;
    if (isLeftFromTesting(stripe, whose.mode) || (await closeCheckout(stripe, checkoutId)) === 'closed')
      return;
    const { subscription } = await readSale(stripe, checkoutId);
    if (subscription) await cancelSubscription(stripe, subscription.id);
    const { payments, customerId } = await readSale(stripe, checkoutId);
    await db.runTransaction(async (transaction) => {
      const books = await readSalePayments(dependencies, transaction, whose.sale?.id ?? '');
      enterSalePayments(dependencies, transaction, books, payments, {
        ...whose,
        memberId: null,
        payer: null,
      });
    });
    if (customerId) await deleteCustomer(stripe, customerId);
  },
});

export function erasePurchase(
  dependencies: Dependencies,
  transaction: Transaction,
  snapshot: QueryDocumentSnapshot<Purchase>,
): void {
  const { checkout, host, mode, state } = snapshot.data();
  transaction.delete(snapshot.ref);
  announceSale(dependencies, transaction, 'onPurchase', snapshot.id);
  if (!checkout || state === 'closed') return;
  const sale = saleOf(snapshot.id, snapshot.data());
  enqueue(dependencies, transaction, closeSaleJob, {
    checkoutId: checkout.id,
    sale,
    coachId: host?.coachId ?? null,
    mode,
  });
}
