import * as z from 'zod';
import { describeSession } from '#domain/calendar/booking/when.ts';
import { ApiError } from '#domain/errors.ts';
import { spell } from '#domain/place/spelling.ts';
import { leadTransaction, recordActivity } from '#functions/features/sales/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { slotStart, visitorTimeZone } from './booking-form.ts';
import { bookingToken, bookingView, viewBooking, type BookingView } from './booking-view.ts';
import { bookings, type Booking } from './collections.ts';
import { announce } from './letters.ts';
import { explainClash, holdCells, requireOffered, STRATEGY_SESSION } from './slots.ts';

/** Each move sends an email, to an address that nobody has proved. */
const MAX_MOVES = 5;

/** Moves or cancels. Asking for the state that the booking is in already changes nothing. */
export async function changeBooking(
  dependencies: Dependencies,
  token: string,
  changes: Partial<Booking>,
): Promise<BookingView> {
  const { db, catalogue } = dependencies;
  const reference = bookings.in(db).doc(hashId(token));
  const known = (await reference.get()).data();
  if (!known) return viewBooking(dependencies, undefined);
  const changed = leadTransaction(dependencies, known.email, async (transaction) => {
    const before = (await transaction.get(reference)).data();
    if (!before) return undefined;
    const booking = { ...before, ...changes, sequence: before.sequence + 1 };
    if (booking.status === before.status && booking.start.getTime() === before.start.getTime()) return before;

    const { status } = viewBooking(dependencies, before);
    if (status !== 'booked')
      throw new ApiError('conflict', `This session is ${status}. Please book a new one.`);
    const isMove = booking.status === 'booked';
    if (isMove && before.sequence >= MAX_MOVES) {
      throw new ApiError(
        'rate_limited',
        `A session can be moved ${MAX_MOVES} times. Please cancel it and book again.`,
      );
    }

    const summary = `${isMove ? 'Moved to' : spell`Cancelled`} ${describeSession(booking, catalogue.site.timeZone)}`;
    await recordActivity(dependencies, transaction, {
      email: booking.email,
      kind: 'booking',
      key: `${reference.id} ${booking.sequence}`,
      summary,
      points: 0,
    });
    holdCells(dependencies, transaction, { from: before, to: isMove ? booking : undefined });
    transaction.set(reference, booking);
    await announce(dependencies, transaction, token, booking, isMove ? 'moved' : 'cancelled');
    return booking;
  });
  return viewBooking(dependencies, await changed.catch(explainClash));
}

export const moveBooking = defineRoute({
  endpoint: 'POST /api/booking/move',
  summary: 'Move a strategy session',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({
    token: bookingToken,
    start: slotStart,
    timeZone: visitorTimeZone
      .optional()
      .meta({ description: 'Left out, as a host does, the visitor’s stays.' }),
  }),
  reply: bookingView,
  async handle(dependencies, { body: { token, start, timeZone } }) {
    const slot = await requireOffered(dependencies, STRATEGY_SESSION, start);
    return changeBooking(dependencies, token, {
      start: slot.start,
      end: slot.end,
      ...(timeZone && { timeZone }),
    });
  },
});

export const cancelBooking = defineRoute({
  endpoint: 'POST /api/booking/cancel',
  summary: 'Cancel a strategy session',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({ token: bookingToken }),
  reply: bookingView,
  handle: (dependencies, { body }) => changeBooking(dependencies, body.token, { status: 'cancelled' }),
});
