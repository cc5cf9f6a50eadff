import * as z from 'zod';
import { describeSession } from '#domain/booking/when.ts';
import { ApiError } from '#domain/errors.ts';
import { paragraphs } from '#domain/text/fields.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { leadIdOf, leadRecords, leadTransaction, recordActivity } from '../leads/public.ts';
import { bookingView, viewBooking } from './booking-view.ts';
import { bookings } from './collections.ts';
import { announceCalledOff, titleOf } from './letters.ts';
import { holdCells } from './slots.ts';

const bookingRow = bookingView.extend({
  id: z.string(),
  title: z.string(),
  name: z.string(),
  email: z.string(),
  leadId: z.string(),
  memberId: z.string().nullable(),
  /** Empty for a member's session, whose topic is for their coach. */
  topic: z.string(),
});

export const listBookings = defineRoute({
  endpoint: 'GET /api/admin/bookings',
  summary: 'Sessions to come, soonest first, or all that have been booked, newest first',
  access: 'admin',
  query: pageQuery.extend({ show: z.enum(['upcoming', 'all']).default('upcoming') }),
  reply: pageOf(bookingRow),
  async handle(dependencies, { query }) {
    const all = bookings.in(dependencies.db);
    const upcoming = all.where('status', '==', 'booked').where('end', '>', dependencies.clock.now());
    const page = await (query.show === 'all'
      ? readPage(all, 'createdAt', query)
      : readPage(upcoming, 'end', query, 'asc'));
    const items = page.items.map((booking) => ({
      ...booking,
      status: viewBooking(dependencies, booking).status,
      title: titleOf(dependencies, booking),
      leadId: leadIdOf(booking.email),
      topic: booking.memberId ? '' : booking.topic,
    }));
    return { ...page, items };
  },
});

export const callOffBooking = defineRoute({
  endpoint: 'POST /api/admin/bookings/{id}/cancel',
  summary: 'Cancel a visitor’s strategy session, and tell them why',
  access: 'admin',
  params: idParams,
  body: z.object({ reason: paragraphs('The reason').default('') }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body }) {
    const { db, catalogue } = dependencies;
    const reference = bookings.in(db).doc(id);
    const { email } = requireFound((await reference.get()).data(), 'booking');
    await leadTransaction(dependencies, email, async (transaction) => {
      const before = requireFound((await transaction.get(reference)).data(), 'booking');
      if (before.memberId)
        throw new ApiError('conflict', 'A member’s session is cancelled at their coach’s desk.');
      const { status } = viewBooking(dependencies, before);
      if (status === 'cancelled') return;
      if (status === 'over') throw new ApiError('conflict', 'This session is over.');

      const booking = { ...before, status: 'cancelled' as const, sequence: before.sequence + 1 };
      const summary = `Staff cancelled ${describeSession(booking, catalogue.site.timeZone)}`;
      await recordActivity(dependencies, transaction, {
        email: booking.email,
        kind: 'booking',
        key: `${id} ${booking.sequence}`,
        summary,
        points: 0,
      });
      holdCells(dependencies, transaction, { from: before });
      transaction.set(reference, booking);
      await announceCalledOff(dependencies, transaction, id, booking, body.reason);
      const subject = leadRecords.in(db).doc(leadIdOf(booking.email)).path;
      audit(dependencies, transaction, { actor: caller.id, action: 'booking.cancelled', subject });
    });
    return {};
  },
});
