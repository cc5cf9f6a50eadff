import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { commissionOn, withEarning } from '#domain/sales/affiliates/commission.ts';
import { after, DAY, MINUTE } from '#domain/time/durations.ts';
import { monthsAfter } from '#domain/time/months.ts';
import { payments, paymentsOf } from '#functions/features/members/public.ts';
import type { BooksChange } from '#platform/books-events.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { CONTENDED } from '#platform/store/records.ts';
import { cardThatPaid } from '#providers/stripe/read-card.ts';
import { cardMarks, commissions, inboxMark, partners, referrals, type Commission } from './collections.ts';

/** Stripe's clock and ours differ a little. */
const SLACK = MINUTE;

/** The commission that a payment starts with, if it earns one. */
async function accrue(
  { db, stripe, catalogue }: Dependencies,
  paymentId: string,
): Promise<Commission | undefined> {
  const payment = (await payments.in(db).doc(paymentId).get()).data();
  if (!payment?.memberId || !payment.payer || payment.sale?.kind === 'company') return undefined;
  const referral = (await referrals.in(db).doc(payment.memberId).get()).data();
  const partner = referral && (await partners.in(db).doc(referral.partnerId).get()).data();
  if (!partner) return undefined;

  const { paidAt, currency } = payment;
  const from = after(referral.at > partner.since ? referral.at : partner.since, -SLACK);
  if (paidAt < from || (partner.endedAt && paidAt >= partner.endedAt)) return undefined;
  const theirs = (await paymentsOf(db, payment.memberId).get()).docs.map((one) =>
    one.data().paidAt.getTime(),
  );
  const firstPaidAt = new Date(Math.min(paidAt.getTime(), ...theirs));
  if (partner.months > 0 && paidAt >= monthsAfter(firstPaidAt, partner.months)) return undefined;

  const marks = [inboxMark(payment.payer.email), ...cardMarks(await cardThatPaid(stripe, paymentId))];
  if (marks.some((mark) => partner.marks.includes(mark))) return undefined;
  const { percent } = partner;
  const accrued = commissionOn({ ...payment, refunded: 0, dispute: null }, percent);
  const dueAt = after(paidAt, catalogue.pricing.guaranteeDays * DAY);
  const { partnerId } = referral;
  return { partnerId, paymentId, percent, accrued, marks, paidAt, dueAt, currency, amount: 0, isDue: false };
}

/** Brings a payment's commission, and its partner's balance, into line with the payment as it now stands. */
export async function followPayment(dependencies: Dependencies, paymentId: string): Promise<void> {
  const { db, clock } = dependencies;
  const reference = commissions.in(db).doc(hashId('commission', paymentId));
  const fresh = (await reference.get()).exists ? undefined : await accrue(dependencies, paymentId);
  await db.runTransaction(async (transaction) => {
    const before = (await transaction.get(reference)).data();
    const commission = before ?? fresh;
    if (!commission) return;
    const holder = partners.in(db).doc(commission.partnerId);
    const partner = (await transaction.get(holder)).data();
    const payment = (await transaction.get(payments.in(db).doc(paymentId))).data();
    if (!partner) return;

    const isOwn = commission.marks.some((mark) => partner.marks.includes(mark));
    const amount = payment && !isOwn ? commissionOn(payment, commission.percent) : 0;
    const now = { ...commission, amount, isDue: commission.isDue || commission.dueAt <= clock.now() };
    if (payment) transaction.set(reference, now);
    else transaction.delete(reference);
    transaction.set(holder, { ...partner, balances: withEarning(partner.balances, before, now) });
    if (!before && !now.isDue) enqueue(dependencies, transaction, commissionJob, { paymentId }, now.dueAt);
  }, CONTENDED);
}

/** Remembers an inbox or a card as a partner's own, and takes back whatever they have earned on it. */
export async function noteOwn(dependencies: Dependencies, partnerId: string, mark: string): Promise<void> {
  const { db } = dependencies;
  const reference = partners.in(db).doc(partnerId);
  await db.runTransaction(async (transaction) => {
    const partner = (await transaction.get(reference)).data();
    if (!partner || partner.marks.includes(mark)) return;
    const marked = await transaction.get(commissions.in(db).where('marks', 'array-contains', mark));
    transaction.set(reference, { ...partner, marks: [...partner.marks, mark] });
    const paymentIds = marked.docs.map((one) => one.data().paymentId);
    lookAgainAt(dependencies, transaction, paymentIds);
  });
}

/** It runs when the payment changes, and once more when its guarantee is over. */
export const commissionJob = defineJob({
  name: 'follow-commission',
  untilDone: true,
  payload: z.object({ paymentId: z.string() }),
  async run(dependencies, { paymentId }): Promise<void> {
    const { db, stripe } = dependencies;
    await followPayment(dependencies, paymentId);
    const payerId = (await payments.in(db).doc(paymentId).get()).data()?.memberId;
    if (!payerId || !(await partners.in(db).doc(payerId).get()).exists) return;
    for (const mark of cardMarks(await cardThatPaid(stripe, paymentId)))
      await noteOwn(dependencies, payerId, mark);
  },
});

export function lookAgainAt(
  dependencies: Dependencies,
  transaction: Transaction,
  paymentIds: string[],
): void {
  for (const paymentId of paymentIds) enqueue(dependencies, transaction, commissionJob, { paymentId });
}

/** The work is a job of its own, because it asks Stripe, and an outage must not hold up the books' other listeners. */
export async function followBooks(
  dependencies: Dependencies,
  { memberId, paymentIds }: BooksChange,
): Promise<void> {
  const { db } = dependencies;
  if (paymentIds.length === 0) return;
  const concerned = await Promise.all([
    ...(memberId ? [referrals.in(db).doc(memberId).get(), partners.in(db).doc(memberId).get()] : []),
    ...paymentIds.map((id) => commissions.in(db).doc(hashId('commission', id)).get()),
  ]);
  if (concerned.some(({ exists }) => exists))
    await db.runTransaction(async (transaction) => lookAgainAt(dependencies, transaction, paymentIds));
}
