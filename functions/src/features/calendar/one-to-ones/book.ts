import * as z from 'zod';
import { intervalSchema } from '#domain/calendar/booking/slots.ts';
import {
  hasBrandSession,
  SESSION_KINDS,
  usedInMonth,
  type SessionKind,
} from '#domain/calendar/one-to-ones/allowance.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { findPlan } from '#domain/members/billing/plans.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { paragraphs } from '#domain/text/fields.ts';
import { localDate } from '#domain/time/calendar.ts';
import { formatDate } from '#domain/time/format.ts';
import { coachOf, noteActivity, requireApproval, rereadMember } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { requireBenefit } from '#platform/http/guards.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { requireFound } from '#platform/store/records.ts';
import { slotStart } from '../booking/booking-form.ts';
import { bookings, OWNER, type Booking } from '../booking/collections.ts';
import { hostIdOf } from '../booking/hours.ts';
import { titleOf } from '../booking/letters.ts';
import { explainClash, freeSlots, requireOffered, type Offer } from '../booking/slots.ts';
import { sessionsOf, storeSession } from './session.ts';

const kind = z.enum(SESSION_KINDS);

/** The brand strategy session is with the owner, and coaching is with the member's own coach. */
async function offerFor(dependencies: Dependencies, member: Member, of: SessionKind): Promise<Offer> {
  if (of === 'brand') requireBenefit(dependencies, member, 'brandSession');
  const coach = of === 'coaching' ? await coachOf(dependencies, member) : undefined;
  return { hostId: coach ? hostIdOf(coach) : OWNER, length: 'memberMinutes' };
}

function requireAllowance(
  { catalogue }: Dependencies,
  member: Member,
  session: Booking,
  others: Booking[],
): void {
  if (session.kind === 'brand') {
    if (hasBrandSession(others))
      throw new ApiError(
        'plan_required',
        'Your plan includes one brand strategy session, and you have booked it.',
      );
    return;
  }
  const { name, coachingSessions } = findPlan(catalogue.pricing, member.membership.plan);
  if (usedInMonth(others, session.start, member.timeZone) < coachingSessions) return;
  const month = formatDate(localDate(session.start, member.timeZone), 'month');
  throw new ApiError(
    'plan_required',
    coachingSessions === 0
      ? `${name} does not include one-to-one sessions.`
      : `${name} includes ${plural(coachingSessions, 'session')} a month, and you have none left in ${month}. Please choose another month.`,
  );
}

const sessionForm = z.object({ kind, start: slotStart, topic: paragraphs('Your message').optional() });

/** Books a session, or moves the one with this id. */
export async function bookMemberSession(
  dependencies: Dependencies,
  caller: Member,
  id: string,
  form: z.output<typeof sessionForm>,
): Promise<void> {
  const { db, clock } = dependencies;
  const offer = await offerFor(dependencies, caller, form.kind);
  const slot = await requireOffered(dependencies, offer, form.start);

  const booked = db.runTransaction(async (transaction) => {
    // Reading and then writing the member makes two of their bookings take turns at the allowance.
    const member = await rereadMember(dependencies, transaction, caller.id);
    const before = (await transaction.get(bookings.in(db).doc(id))).data();
    if (before) {
      requireFound(
        before.memberId === member.id && before.kind === form.kind ? before : undefined,
        'session',
      );
      if (before.status === 'cancelled' || before.start <= clock.now())
        throw new ApiError('conflict', 'This session can no longer be moved.');
      if (before.start.getTime() === slot.start.getTime()) return;
    }
    const { name, email, timeZone } = member;
    const session = {
      ...slot,
      ...{ name, email, timeZone, memberId: member.id, hostId: offer.hostId, kind: form.kind },
      status: 'booked' as const,
      lotId: null,
      attendance: null,
      topic: form.topic ?? before?.topic ?? '',
      sequence: before ? before.sequence + 1 : 0,
      createdAt: before?.createdAt ?? clock.now(),
    };
    const others = (await transaction.get(sessionsOf(db, member.id))).docs.filter((other) => other.id !== id);
    requireAllowance(
      dependencies,
      member,
      session,
      others.map((other) => other.data()),
    );
    requireApproval(member);
    await storeSession(dependencies, transaction, id, before, session);
    noteActivity(dependencies, transaction, member.id, {
      key: `session-${id}`,
      title: `Booked a ${titleOf(dependencies, session).toLowerCase()}`,
      href: paths.sessions,
    });
  });
  await booked.catch(explainClash);
}

export const listSessionSlots = defineRoute({
  endpoint: 'GET /api/session-slots',
  summary: 'The times at which the member can book a session',
  access: 'member',
  needs: 'practice',
  query: z.object({ kind }),
  reply: z.object({ slots: z.array(intervalSchema) }),
  async handle(dependencies, { caller, query }) {
    return { slots: await freeSlots(dependencies, await offerFor(dependencies, caller, query.kind)) };
  },
});

export const bookSessionRoute = defineRoute({
  endpoint: 'PUT /api/sessions/{id}',
  summary: 'Book or move a session, within the plan’s allowance',
  access: 'member',
  needs: 'practice',
  limit: FORM_LIMIT,
  params: z.object({ id: z.uuidv4() }),
  body: sessionForm,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await bookMemberSession(dependencies, caller, params.id, body);
    return {};
  },
});
