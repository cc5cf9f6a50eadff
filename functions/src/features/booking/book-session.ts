import * as z from 'zod';
import { describeSession } from '#domain/booking/when.ts';
import { ApiError } from '#domain/errors.ts';
import { nameDetails } from '#domain/leads/lead-fields.ts';
import { emailAddress, line, paragraphs, requiredLine } from '#domain/text/fields.ts';
import { isTimeZone } from '#domain/time/calendar.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { isSpam, leadTransaction, recordActivity, visitorFields } from '../leads/public.ts';
import { bookingToken, bookingView, viewBooking } from './booking-view.ts';
import { bookings, OWNER, type Booking } from './collections.ts';
import { announce } from './letters.ts';
import { explainClash, holdCells, requireOffered, slotStart, STRATEGY_SESSION } from './slots.ts';

const BOOKINGS_A_DAY = 3;

export const visitorTimeZone = line('Time zone').refine(
  isTimeZone,
  'Please choose a time zone from the list',
);

export const bookSession = defineRoute({
  endpoint: 'POST /api/booking',
  summary: 'Book a strategy session',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({
    token: bookingToken,
    start: slotStart,
    timeZone: visitorTimeZone,
    name: requiredLine('Full name'),
    email: emailAddress,
    company: line('Company').default(''),
    topic: paragraphs('Your message').default(''),
    ...visitorFields,
  }),
  reply: bookingView,
  async handle(dependencies, { body }) {
    const {
      db,
      clock,
      catalogue: { site },
    } = dependencies;
    const { token, name, email, company, topic, timeZone, origin } = body;
    const booking: Booking = {
      ...(await requireOffered(dependencies, STRATEGY_SESSION, body.start)),
      ...{ name, email, topic, timeZone },
      status: 'booked',
      sequence: 0,
      ...{ hostId: OWNER, memberId: null, kind: 'strategy' },
      createdAt: clock.now(),
    };
    if (isSpam(body)) return viewBooking(dependencies, booking);

    const reference = bookings.in(db).doc(hashId(token));
    const recent = bookings
      .in(db)
      .where('email', '==', email)
      .where('createdAt', '>', after(clock.now(), -DAY));
    const stored = leadTransaction(dependencies, email, async (transaction) => {
      const retried = (await transaction.get(reference)).data();
      if (retried) return retried;
      // Counted outside the transaction, where it would make unrelated bookings wait for each other.
      if ((await recent.limit(BOOKINGS_A_DAY).get()).size === BOOKINGS_A_DAY) {
        throw new ApiError(
          'rate_limited',
          `One address can book ${BOOKINGS_A_DAY} sessions a day. To change one, use the link in its email.`,
        );
      }
      await recordActivity(dependencies, transaction, {
        email,
        kind: 'booking',
        summary: `Booked for ${describeSession(booking, site.timeZone)}`,
        details: { ...nameDetails(name), company },
        message: topic,
        origin,
      });
      holdCells(dependencies, transaction, { to: booking });
      transaction.set(reference, booking);
      await announce(dependencies, transaction, token, booking, 'booked');
      return booking;
    });
    return viewBooking(dependencies, await stored.catch(explainClash));
  },
});
