import { FieldPath } from 'firebase-admin/firestore';
import * as z from 'zod';
import { DAY, MINUTE } from '#domain/time/durations.ts';
import type { BooksChange } from '#platform/books-events.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { readEach } from '#platform/store/records.ts';
import { payments } from '../billing/collections.ts';
import { companyOrders, readAll } from './collections.ts';
import { syncOrder } from './sync-order.ts';

const BATCH = 25;

export const copyOrderJob = defineJob({
  name: 'copy-company-order',
  payload: z.object({ orderId: z.string() }),
  async run(dependencies, { orderId }) {
    await syncOrder(dependencies, orderId);
  },
});

/** Each gets a job of its own, so that one bad order holds up no other. */
async function askForCopies(dependencies: Dependencies, orders: { id: string }[]): Promise<void> {
  if (orders.length === 0) return;
  await dependencies.db.runTransaction(async (transaction) => {
    for (const { id } of orders) enqueue(dependencies, transaction, copyOrderJob, { orderId: id });
  });
}

/** For the webhook. It gives whether the event was about a company. */
export async function askAboutCompany(dependencies: Dependencies, customerId?: string): Promise<boolean> {
  if (!customerId) return false;
  const orders = await readAll(companyOrders.in(dependencies.db).where('customerId', '==', customerId));
  await askForCopies(dependencies, orders);
  return orders.length > 0;
}

/** A refund from the console and a dispute each reach the payment first, and its order follows. */
export async function followPayments(
  dependencies: Dependencies,
  { memberId, paymentIds }: BooksChange,
): Promise<void> {
  if (memberId) return;
  const { db } = dependencies;
  const changed = await readEach(
    db,
    paymentIds.map((id) => payments.in(db).doc(id)),
  );
  await askForCopies(
    dependencies,
    changed.flatMap(({ sale, refunded, dispute }) =>
      sale?.kind === 'company' && (refunded > 0 || dispute) ? sale : [],
    ),
  );
}

/** Once a day. It mends any event that never arrived, finds what is overdue, and renews each invoice's address. */
export const reconcileOrdersJob = defineJob({
  name: 'reconcile-company-orders',
  every: DAY,
  payload: z.object({ after: z.string().optional() }),
  async run(dependencies, { after }) {
    const { db, stripe } = dependencies;
    if (stripe.mode === 'off') return;
    const inOrder = companyOrders.in(db).orderBy(FieldPath.documentId()).limit(BATCH);
    const orders = await readAll(after ? inOrder.startAfter(after) : inOrder);
    const outcomes = await Promise.allSettled(orders.map(({ id }) => syncOrder(dependencies, id)));
    await askForCopies(
      dependencies,
      orders.filter((_, index) => outcomes[index]?.status === 'rejected'),
    );
    const last = orders[BATCH - 1];
    if (last) return { continueWith: { after: last.id } };
  },
});

/** Voids test mode's orders soon after the site goes live. */
export const voidTestOrdersJob = defineJob({
  name: 'void-test-orders',
  every: 5 * MINUTE,
  payload: z.object({}),
  async run(dependencies) {
    const { db, stripe } = dependencies;
    if (stripe.mode !== 'live') return;
    for (const { id } of await readAll(companyOrders.in(db).where('mode', '==', 'test').limit(BATCH)))
      await syncOrder(dependencies, id);
  },
});
