import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import { announceBooks } from '#platform/books-events.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { readFate } from '#providers/stripe/read-payments.ts';
import { payments, type PaymentRecord } from './collections.ts';
import { isLeftFromTesting, modeOf } from './mode.ts';
import { disputeLetter } from './owner-letters.ts';

/** Writes a payment if it has changed, and tells the owner when a dispute opens or is decided. Gives whether it had. */
export function enterPayment(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  before: PaymentRecord | undefined,
  payment: PaymentRecord,
): boolean {
  if (isDeepStrictEqual(before, payment)) return false;
  transaction.set(payments.in(dependencies.db).doc(id), payment);
  const { dispute } = payment;
  if (!dispute || dispute.status === before?.dispute?.status) return true;
  // A decided dispute on a payment that is new to the books is history.
  if (before || dispute.status === 'open')
    queueLetter(dependencies, transaction, disputeLetter(dependencies, payment, dispute));
  return true;
}

/** Copies the refunds and dispute of a payment that no longer has a Stripe customer to be read through. */
export async function syncLonePayment(dependencies: Dependencies, id: string): Promise<void> {
  const { db, stripe } = dependencies;
  const reference = payments.in(db).doc(id);
  const before = (await reference.get()).data();
  if (!before) return;
  const fate = isLeftFromTesting(stripe, before.mode) ? undefined : await readFate(stripe, id);
  if (!fate) {
    if (stripe.mode === 'live' && before.mode !== 'live')
      await db.runTransaction(async (transaction) => {
        transaction.delete(reference);
        announceBooks(dependencies, transaction, before.memberId, [id]);
      });
    return;
  }
  const overtaken = await db.runTransaction(async (transaction) => {
    if (!isDeepStrictEqual((await transaction.get(reference)).data(), before)) return true;
    if (enterPayment(dependencies, transaction, id, before, { ...before, ...fate, mode: modeOf(stripe) }))
      announceBooks(dependencies, transaction, before.memberId, [id]);
    return false;
  });
  if (overtaken) await syncLonePayment(dependencies, id);
}
