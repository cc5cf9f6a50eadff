import * as z from 'zod';
import { describeSession } from '#domain/calendar/booking/when.ts';
import { paths } from '#domain/site/paths.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { formatMoment } from '#domain/time/format.ts';
import { abandonPurchase, purchases, queueRefund } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue, type Job } from '#platform/jobs/job.ts';
import { toVisitor } from '#platform/mail/letter.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { sessionHolds } from '../booking/collections.ts';
import { holdCells } from '../booking/slots.ts';
import { bookPaidFor, dropHold } from './book-paid-for.ts';

const PROOF_WITHIN = 2 * DAY;

/** The hold itself stays unless told otherwise, so that a payment which still comes finds what it was for. */
export function freeTime(dependencies: Dependencies, id: string, { forget = false } = {}): Promise<void> {
  const reference = sessionHolds.in(dependencies.db).doc(id);
  return dependencies.db.runTransaction(async (transaction) => {
    const hold = (await transaction.get(reference)).data();
    if (!hold || hold.proveBy) return;
    if (hold.isHeld) holdCells(dependencies, transaction, { from: hold });
    if (forget) transaction.delete(reference);
    else transaction.set(reference, { ...hold, isHeld: false });
  });
}

/** Anyone can sign up with any address, so the session waits for its owner. If they never come, the money goes back. */
function awaitProof(dependencies: Dependencies, id: string): Promise<void> {
  const { db, clock, catalogue, linkTo } = dependencies;
  const reference = sessionHolds.in(db).doc(id);
  return db.runTransaction(async (transaction) => {
    const hold = (await transaction.get(reference)).data();
    const purchase = (await transaction.get(purchases.in(db).doc(id))).data();
    if (!hold || purchase?.memberId !== null) return;
    const now = clock.now();
    if (purchase.returned >= purchase.paid) return dropHold(dependencies, transaction, id, hold);
    const proveBy =
      hold.proveBy ?? new Date(Math.min(hold.start.getTime(), after(now, PROOF_WITHIN).getTime()));
    if (proveBy <= now) {
      queueRefund(
        dependencies,
        transaction,
        id,
        'This address was not confirmed in time, so the session was not booked.',
      );
      return dropHold(dependencies, transaction, id, hold);
    }
    if (hold.proveBy) return;

    transaction.set(reference, { ...hold, proveBy, expireAt: after(hold.expireAt, PROOF_WITHIN) });
    enqueue(dependencies, transaction, endHoldJob, { id }, proveBy);
    const subject = `Confirm your address to book your ${hold.type.title.toLowerCase()}`;
    queueLetter(dependencies, transaction, {
      kind: 'booking-request',
      ...toVisitor(hold.email),
      subject,
      heading: subject,
      paragraphs: [
        `This address has an account that has not confirmed it. Choose a new password and sign in by ${formatMoment(proveBy, hold.timeZone)}, and we will book your session. Otherwise we will refund you in full.`,
      ],
      facts: [{ label: 'When', value: describeSession(hold, hold.timeZone) }],
      action: { label: 'Confirm your address', url: linkTo(paths.resetPassword) },
      reason: `A session was paid for with this address on the ${catalogue.site.name} site.`,
    });
  });
}

/** Makes a hold agree with its purchase. It is safe to repeat, and does nothing for a purchase that has no hold. */
export async function settleHold(dependencies: Dependencies, id: string): Promise<void> {
  const { db } = dependencies;
  const hold = (await sessionHolds.in(db).doc(id).get()).data();
  if (!hold) return;
  const purchase = (await purchases.in(db).doc(id).get()).data();
  if (purchase?.state === 'open') return;
  if (purchase?.state === 'paid')
    return purchase.memberId
      ? bookPaidFor(dependencies, id, hold, purchase.memberId)
      : awaitProof(dependencies, id);
  if (purchase) return freeTime(dependencies, id);
  await db.runTransaction(async (transaction) => {
    const left = (await transaction.get(sessionHolds.in(db).doc(id))).data();
    if (left) dropHold(dependencies, transaction, id, left);
  });
}

/** Closes a session's Checkout, and says whether it had been paid. The time is freed even if Stripe does not answer. */
export async function giveUp(dependencies: Dependencies, id: string): Promise<boolean> {
  const reference = purchases.in(dependencies.db).doc(id);
  const before = (await reference.get()).data();
  if (before && !before.terms.offerId.startsWith('session:')) return before.state === 'paid';
  try {
    const outcome = await abandonPurchase(dependencies, id);
    await settleHold(dependencies, id);
    return outcome === 'paid';
  } finally {
    // One that is still open is a bank payment that has yet to clear, or could not be asked about.
    if ((await reference.get()).data()?.state === 'open') await freeTime(dependencies, id);
  }
}

export const endHoldJob: Job<{ id: string }> = defineJob({
  name: 'end-session-hold',
  untilDone: true,
  payload: z.object({ id: z.string() }),
  async run(dependencies, { id }) {
    await giveUp(dependencies, id);
  },
});
