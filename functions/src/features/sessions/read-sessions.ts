import * as z from 'zod';
import { findPlan } from '#domain/billing/plans.ts';
import { intervalSchema } from '#domain/booking/slots.ts';
import { hasBrandSession, SESSION_KINDS, usedInMonth } from '#domain/sessions/allowance.ts';
import type { StaffMember } from '#domain/staff/staff-member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { approvalOf, approvalView } from '../approvals/public.ts';
import { bookings, hostIdOf, titleOf, type Booking } from '../booking/public.ts';
import { coachOf } from './coach.ts';
import { sessionsOf } from './session.ts';

/** A year of the largest allowance. */
const MOST_SHOWN = 50;
const NEXT_SHOWN = 8;

export const sessionView = intervalSchema.extend({
  id: z.string(),
  kind: z.enum(SESSION_KINDS),
  title: z.string(),
  topic: z.string(),
  meetingUrl: z.string(),
  status: z.literal('booked'),
  isOver: z.boolean(),
});

/** Those that stand, the latest first. */
export async function readSessions(
  dependencies: Dependencies,
  memberId: string,
): Promise<z.output<typeof sessionView>[]> {
  const { docs } = await sessionsOf(dependencies.db, memberId).limit(MOST_SHOWN).get();
  return docs.flatMap((snapshot) => {
    const session = snapshot.data();
    const { kind, status, end } = session;
    if (status !== 'booked' || kind === 'strategy') return [];
    return {
      ...session,
      id: snapshot.id,
      kind,
      status,
      title: titleOf(dependencies, session),
      isOver: end <= dependencies.clock.now(),
    };
  });
}

export const readSessionsRoute = defineRoute({
  endpoint: 'GET /api/sessions',
  summary: 'The member’s coach, their sessions and what is left of their allowance',
  access: 'member',
  reply: z.object({
    coach: z.string(),
    timeZone: z.string(),
    lapsed: z.boolean(),
    approval: approvalView,
    allowance: z.int(),
    usedThisMonth: z.int(),
    brandSession: z.enum(['locked', 'open', 'booked']),
    sessions: z.array(sessionView),
  }),
  async handle(dependencies, { caller }) {
    const { clock, catalogue } = dependencies;
    const [coach, sessions] = await Promise.all([
      coachOf(dependencies, caller),
      readSessions(dependencies, caller.id),
    ]);
    const brand = isLocked(dependencies, caller, 'brandSession') ? ('locked' as const) : ('open' as const);
    return {
      coach: coach?.name ?? catalogue.site.name,
      timeZone: caller.timeZone,
      lapsed: isLocked(dependencies, caller, 'practice'),
      approval: approvalOf(caller),
      allowance: findPlan(catalogue.pricing, caller.membership.plan).coachingSessions,
      usedThisMonth: usedInMonth(sessions, clock.now(), caller.timeZone),
      brandSession: hasBrandSession(sessions) ? ('booked' as const) : brand,
      sessions,
    };
  },
});

/** The next sessions in the diary of one member of staff, visitors' included. */
export async function readDiaryOf(
  dependencies: Dependencies,
  host: StaffMember,
): Promise<(Booking & { id: string; title: string })[]> {
  const { db, clock } = dependencies;
  const coming = bookings.in(db).where('status', '==', 'booked').where('end', '>', clock.now());
  const { docs } = await coming.where('hostId', '==', hostIdOf(host)).limit(NEXT_SHOWN).get();
  return docs.map((booking) => ({
    ...booking.data(),
    id: booking.id,
    title: titleOf(dependencies, booking.data()),
  }));
}
