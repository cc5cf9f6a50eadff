import { describeSession } from '#domain/calendar/booking/when.ts';
import { ApiError } from '#domain/errors.ts';
import { nameDetails } from '#domain/sales/leads/lead-fields.ts';
import { inboxOf } from '#domain/text/address.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { leadTransaction, recordActivity } from '#functions/features/sales/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import type { BookingForm } from './booking-form.ts';
import { bookings, OWNER, type Booking } from './collections.ts';
import { announce } from './letters.ts';
import { explainClash, holdCells, requireOffered, STRATEGY_SESSION } from './slots.ts';

export const MOST_FOR_AN_INBOX = 3;

export async function draftBooking(dependencies: Dependencies, form: BookingForm): Promise<Booking> {
  const { name, email, topic, timeZone } = form;
  return bookings.schema.parse({
    ...(await requireOffered(dependencies, STRATEGY_SESSION, form.start)),
    ...{ name, email, topic, timeZone },
    status: 'booked',
    sequence: 0,
    ...{ hostId: OWNER, memberId: null, kind: 'strategy' },
    createdAt: dependencies.clock.now(),
  });
}

/** Counted outside any transaction, where it would make unrelated bookings wait for each other. */
export async function requireRoomFor({ db, clock }: Dependencies, email: string): Promise<void> {
  const now = clock.now();
  const { docs } = await bookings.in(db).where('inbox', '==', inboxOf(email)).get();
  const counted = docs
    .map((booking) => booking.data())
    .filter(
      ({ status, end, createdAt }) => (status === 'booked' && end > now) || createdAt > after(now, -DAY),
    );
  if (counted.length >= MOST_FOR_AN_INBOX) {
    throw new ApiError(
      'rate_limited',
      `One address can book ${MOST_FOR_AN_INBOX} sessions a day, and hold ${MOST_FOR_AN_INBOX} at once. To change one, use the link in its email.`,
    );
  }
}

/** Takes the time and tells both sides. If the token has a booking already, that one stands. */
export async function placeBooking(
  dependencies: Dependencies,
  token: string,
  draft: Booking,
  { company, origin }: BookingForm,
): Promise<Booking> {
  const { db, catalogue } = dependencies;
  const reference = bookings.in(db).doc(hashId(token));
  return leadTransaction(dependencies, draft.email, async (transaction) => {
    const earlier = (await transaction.get(reference)).data();
    if (earlier && (earlier.status === 'booked' || earlier.email === draft.email)) return earlier;
    await requireRoomFor(dependencies, draft.email);
    const booking = { ...draft, sequence: earlier ? earlier.sequence + 1 : 0 };
    await recordActivity(dependencies, transaction, {
      email: booking.email,
      kind: 'booking',
      key: `${reference.id} ${booking.sequence}`,
      summary: `Booked for ${describeSession(booking, catalogue.site.timeZone)}`,
      details: { ...nameDetails(booking.name), company },
      message: booking.topic,
      origin,
    });
    holdCells(dependencies, transaction, { to: booking });
    transaction.set(reference, booking);
    await announce(dependencies, transaction, token, booking, 'booked');
    return booking;
  }).catch(explainClash);
}
