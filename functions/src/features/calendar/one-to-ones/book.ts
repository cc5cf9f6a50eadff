import * as z from 'zod';
import { intervalSchema } from '#domain/calendar/booking/slots.ts';
import { isLate } from '#domain/calendar/one-to-ones/notice.ts';
import { choosePayer } from '#domain/calendar/one-to-ones/payer.ts';
import type { Member } from '#domain/members/account/member.ts';
import { readLot } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireBenefit } from '#platform/http/guards.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { recordId, requireFound } from '#platform/store/records.ts';
import { bookings, type Booking } from '../booking/collections.ts';
import { freeWithAny, hostsFor, requireType, typeOfSession } from './hosts.ts';
import { meansOf, type StoredMeans } from './means.ts';
import { bookMemberSession, sessionForm, typeIdOf, whichType } from './place-session.ts';
import { noticeFor } from './session.ts';

export const slotsQuery = whichType.extend({
  moving: recordId.optional().meta({ description: 'The id of the session that is to be moved.' }),
});

export const slotsView = z.object({
  slots: z.array(
    intervalSchema.extend({
      /** Null if neither would. */
      paidBy: z.enum(['plan', 'credit']).nullable(),
      /** It is so soon that it could not be moved, or cancelled for nothing. */
      isLate: z.boolean(),
    }),
  ),
  cancelNoticeHours: z.int(),
});

/** A session that is moved has only what paid for it. */
async function meansOfMove(
  dependencies: Dependencies,
  means: StoredMeans,
  { lotId }: Booking,
): Promise<StoredMeans> {
  if (!lotId) return { ...means, lots: [] };
  const lot = await dependencies.db.runTransaction(
    (transaction) => readLot(dependencies, transaction, lotId),
    {
      readOnly: true,
    },
  );
  return {
    ...means,
    allowance: 0,
    lots: lot ? [{ ...lot, sessionType: null, total: 1, used: 0, withheld: 0 }] : [],
  };
}

export async function readSlots(
  dependencies: Dependencies,
  member: Member,
  query: z.output<typeof slotsQuery>,
  { isByStaff = false } = {},
): Promise<z.input<typeof slotsView>> {
  const now = dependencies.clock.now();
  const stored = query.moving
    ? (await bookings.in(dependencies.db).doc(query.moving).get()).data()
    : undefined;
  const moving = query.moving
    ? requireFound(stored?.memberId === member.id ? stored : undefined, 'session')
    : undefined;
  const type = moving
    ? { ...typeOfSession(dependencies, moving), credit: true }
    : requireType(dependencies, typeIdOf(query));
  const all = await meansOf(dependencies, member, query.moving);
  const means = moving ? await meansOfMove(dependencies, all, moving) : all;
  if (type.id === 'brand') requireBenefit(dependencies, member, 'brandSession');
  if (!isByStaff && means.lots.length === 0 && type.price === null)
    requireBenefit(dependencies, member, 'practice');

  const cancelNoticeHours = moving ? noticeFor(dependencies, moving) : type.cancelNoticeHours;
  const offers = await hostsFor(dependencies, type, member, { isByStaff });
  const slots = (await freeWithAny(dependencies, offers, query.moving))
    .filter(({ start }) => start.getTime() !== moving?.start.getTime())
    .map((slot) => {
      const payer = choosePayer(type, slot.start, means, now) ?? null;
      const paidBy = payer === 'plan' || payer === null ? payer : ('credit' as const);
      return { ...slot, paidBy, isLate: isLate(slot.start, cancelNoticeHours, now) };
    });
  return { slots, cancelNoticeHours };
}

export const listSessionSlots = defineRoute({
  endpoint: 'GET /api/session-slots',
  summary: 'The times at which the member can book a session, and what would pay for each',
  access: 'member',
  query: slotsQuery,
  reply: slotsView,
  handle: (dependencies, { caller, query }) => readSlots(dependencies, caller, query),
});

export const bookSessionRoute = defineRoute({
  endpoint: 'PUT /api/sessions/{id}',
  summary: 'Book a session with the plan’s allowance or a credit, or move one',
  access: 'member',
  limit: FORM_LIMIT,
  params: z.object({ id: z.uuidv4() }),
  body: sessionForm,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await bookMemberSession(dependencies, caller, params.id, body);
    return {};
  },
});
