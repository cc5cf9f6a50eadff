import { randomUUID } from 'node:crypto';
import type { SessionType } from '#domain/calendar/one-to-ones/session-types.ts';
import { ApiError } from '#domain/errors.ts';
import { inboxOf } from '#domain/text/address.ts';
import { after, DAY, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { CONTENDED } from '#platform/store/records.ts';
import { sessionHolds, type Hold } from '../booking/collections.ts';
import { explainClash, freeSlots, heldWith, holdCells, TAKEN } from '../booking/slots.ts';
import { requirePlace, type HostOffer } from '../one-to-ones/hosts.ts';
import { endHoldJob } from './settle.ts';

/** The shortest life that Stripe gives a Checkout. */
export const HOLD_MINUTES = 30;

const MOST_FOR_AN_INBOX = 2;

/** Long enough for a payment from a bank account to clear. */
const REMEMBERED_FOR = 30 * DAY;

type Asked = Pick<Hold, 'email' | 'timeZone' | 'memberId' | 'topic' | 'answers'> & { start: string };

/**
 * Notes what somebody is about to pay for, and keeps its time. Holding costs nothing, so unpaid holds get only an
 * eighth of a diary. Past that the sale still goes on, unheld: hoarding then stops nobody from booking.
 */
export async function holdTime(
  dependencies: Dependencies,
  id: string,
  type: SessionType,
  offers: HostOffer[],
  asked: Asked,
): Promise<Hold> {
  const { db, clock } = dependencies;
  const reference = sessionHolds.in(db).doc(id);
  const place = await requirePlace(dependencies, type, offers, asked.start, id);
  const offer = offers.find(({ hostId }) => hostId === place.hostId);
  const free = offer ? await freeSlots(dependencies, offer, id) : [];
  if (free.every(({ start }) => start.getTime() !== place.start.getTime()))
    throw new ApiError('conflict', TAKEN);

  const held = db.runTransaction(async (transaction) => {
    const before = (await transaction.get(reference)).data();
    if (before) {
      const isRepeat =
        before.email === asked.email &&
        before.type.id === type.id &&
        before.start.getTime() === place.start.getTime();
      if (!isRepeat)
        throw new ApiError('conflict', 'This payment was begun for another booking. Please reload the page.');
      const reworded = { ...before, topic: asked.topic, answers: asked.answers };
      transaction.set(reference, reworded);
      return reworded;
    }
    const { docs } = await transaction.get(heldWith(dependencies, place.hostId));
    const unpaid = docs.map((one) => one.data()).filter(({ proveBy }) => !proveBy);
    const isHeld =
      unpaid.length < Math.max(3, free.length / 8) &&
      unpaid.filter(({ email }) => inboxOf(email) === inboxOf(asked.email)).length < MOST_FOR_AN_INBOX;
    const now = clock.now();
    const hold = {
      ...asked,
      ...place,
      type: { id: type.id, title: type.title },
      cancelNoticeHours: type.cancelNoticeHours,
      ...{
        bookingId: randomUUID(),
        isHeld,
        proveBy: null,
        createdAt: now,
        expireAt: after(now, REMEMBERED_FOR),
      },
    };
    if (isHeld) holdCells(dependencies, transaction, { to: hold });
    transaction.create(reference, hold);
    enqueue(dependencies, transaction, endHoldJob, { id }, after(now, HOLD_MINUTES * MINUTE));
    return hold;
  }, CONTENDED);
  return held.catch(explainClash);
}
