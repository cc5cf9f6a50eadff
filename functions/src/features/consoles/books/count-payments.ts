import { FieldPath } from 'firebase-admin/firestore';
import { countsOfEntry, entrySchema, type Entry } from '#domain/consoles/books/books.ts';
import { amountsKept } from '#domain/members/billing/payment-sums.ts';
import { localDate } from '#domain/time/calendar.ts';
import { payments, type PaymentRecord } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { defineUpgrade } from '#platform/store/upgrade.ts';
import { monthSchema, recount } from '../overview/monthly-counts.ts';

const BATCH = 50;

/** Keyed by the payment's id. Like the payment, it outlasts the member. */
export const bookEntries = defineCollection('bookEntries', entrySchema);

/** Keyed by `YYYY-MM`. They are apart from the overview's months, which would otherwise be slower to read. */
export const bookMonths = defineCollection('bookMonths', monthSchema);

export function entryOf(payment: PaymentRecord, timeZone: string): Entry {
  const { amount: paid, currency, refunded, sale, plan, coachId } = payment;
  const [{ amount: kept }] = amountsKept([payment], currency);
  return {
    date: localDate(payment.paidAt, timeZone),
    currency,
    kind: sale?.kind ?? 'membership',
    item: sale?.item ?? plan ?? '',
    name: sale?.name ?? '',
    coachId: coachId ?? '',
    paid,
    refunded,
    disputed: paid - refunded - kept,
  };
}

export async function countPayments(
  { db, catalogue }: Dependencies,
  { paymentIds }: { paymentIds: string[] },
): Promise<void> {
  for (const id of paymentIds)
    await recount(db, { records: bookEntries, countsOf: countsOfEntry, months: bookMonths }, id, async () => {
      const payment = (await payments.in(db).doc(id).get()).data();
      return payment && entryOf(payment, catalogue.site.timeZone);
    });
}

/** Counts the payments that were stored before there were books. */
export const bookEarlierJob = defineUpgrade('book-earlier-payments', async (dependencies, cursor) => {
  const inOrder = payments.in(dependencies.db).orderBy(FieldPath.documentId()).limit(BATCH);
  const paymentIds = (await (cursor ? inOrder.startAfter(cursor) : inOrder).get()).docs.map(({ id }) => id);
  await countPayments(dependencies, { paymentIds });
  return paymentIds[BATCH - 1];
});
