import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { refundPayment } from '#providers/stripe/changes.ts';
import { syncLonePayment } from '../billing/books.ts';
import { payments } from '../billing/collections.ts';
import { isLeftFromTesting } from '../billing/mode.ts';
import { purchases } from './collections.ts';
import { syncPurchase } from './sync-purchase.ts';

/** It goes by the books, so the money goes back even if the buyer has since deleted their account. */
export const refundPurchaseJob = defineJob({
  name: 'refund-purchase',
  untilDone: true,
  payload: z.object({ id: z.string(), why: z.string() }),
  async run(dependencies, { id, why }) {
    const { db, stripe } = dependencies;
    const reference = purchases.in(db).doc(id);
    await db.runTransaction(async (transaction) => {
      if ((await transaction.get(reference)).exists) transaction.update(reference, { refundedBecause: why });
    });
    const { docs } = await payments.in(db).where('sale.id', '==', id).get();
    for (const payment of docs)
      if (!isLeftFromTesting(stripe, payment.data().mode)) await refundPayment(stripe, payment.id);
    await syncPurchase(dependencies, id);
    for (const payment of docs) await syncLonePayment(dependencies, payment.id);
  },
});

/** For what has been paid for and cannot be given. `why` is a sentence for the buyer. */
export function queueRefund(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  why: string,
): void {
  enqueue(dependencies, transaction, refundPurchaseJob, { id, why });
}

export function refundPurchase(dependencies: Dependencies, id: string, why = ''): Promise<void> {
  return dependencies.db.runTransaction(async (transaction) =>
    queueRefund(dependencies, transaction, id, why),
  );
}
