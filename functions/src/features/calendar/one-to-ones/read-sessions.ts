import * as z from 'zod';
import { intervalSchema } from '#domain/calendar/booking/slots.ts';
import { hasBrandSession, SESSION_KINDS, usedInMonth } from '#domain/calendar/one-to-ones/allowance.ts';
import type { Member } from '#domain/members/account/member.ts';
import { currentPlans, findPlan } from '#domain/members/billing/plans.ts';
import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import { approvalOf, approvalView, coachOf } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage, type Page } from '#platform/store/paging.ts';
import { bookings, type Booking } from '../booking/collections.ts';
import { hostIdOf } from '../booking/hours.ts';
import { titleOf } from '../booking/letters.ts';
import { asToldToCoach, sessionsOf } from './session.ts';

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

export const sessionPage = pageOf(sessionView);
export const sessionQuery = pageQuery.pick({ cursor: true });

type Session = z.output<typeof sessionView> & { createdAt: Date };

/** Those that stand, the latest first. */
export async function readSessions(
  dependencies: Dependencies,
  memberId: string,
  cursor?: string,
): Promise<Page<Session>> {
  const page = await readPage(sessionsOf(dependencies.db, memberId), 'start', { cursor, limit: MOST_SHOWN });
  const items = page.items.flatMap(({ kind, ...session }) =>
    kind === 'strategy'
      ? []
      : {
          ...session,
          kind,
          status: 'booked' as const,
          title: titleOf(dependencies, { kind }),
          isOver: session.end <= dependencies.clock.now(),
        },
  );
  return { ...page, items };
}

/** For their coach, who does not see what they wrote to an earlier one. */
export async function readClientSessions(
  dependencies: Dependencies,
  member: Member,
  cursor?: string,
): Promise<Page<Session>> {
  const page = await readSessions(dependencies, member.id, cursor);
  return { ...page, items: page.items.map((session) => asToldToCoach(member, session)) };
}

export const listEarlierSessions = defineRoute({
  endpoint: 'GET /api/sessions/earlier',
  summary: 'The member’s sessions, from where an earlier page ended',
  access: 'member',
  query: sessionQuery,
  reply: sessionPage,
  handle: (dependencies, { caller, query }) => readSessions(dependencies, caller.id, query.cursor),
});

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
    /** Null if no plan on offer has such a session, and nor has theirs. */
    brandSessionName: z.string().nullable(),
    sessions: z.array(sessionView),
    /** The cursor for `GET /api/sessions/earlier`. */
    earlierSessions: z.string().nullable(),
    /** While what they shared before their coach changed is closed to the new one. */
    handOver: z
      .object({ coachSince: z.date(), isNews: z.boolean(), coachSeesHealth: z.boolean() })
      .nullable(),
  }),
  async handle(dependencies, { caller }) {
    const { db, clock, catalogue } = dependencies;
    const { coachSince, hasCoachNews: isNews, consents } = caller;
    const brandSessions = sessionsOf(db, caller.id).where('kind', '==', 'brand');
    const [coach, { items: sessions, nextCursor }, { docs }] = await Promise.all([
      coachOf(dependencies, caller),
      readSessions(dependencies, caller.id),
      brandSessions.get(),
    ]);
    const brand = isLocked(dependencies, caller, 'brandSession') ? ('locked' as const) : ('open' as const);
    return {
      coach: coach?.name ?? catalogue.site.name,
      timeZone: caller.timeZone,
      lapsed: isLocked(dependencies, caller, 'practice'),
      approval: approvalOf(caller),
      brandSessionName: [
        ...currentPlans(catalogue.pricing),
        findPlan(catalogue.pricing, caller.membership.plan),
      ].some(({ benefits }) => benefits.includes('brandSession'))
        ? catalogue.pricing.benefitNames.brandSession
        : null,
      allowance: findPlan(catalogue.pricing, caller.membership.plan).coachingSessions,
      usedThisMonth: usedInMonth(sessions, clock.now(), caller.timeZone),
      brandSession: hasBrandSession(docs.map((one) => one.data())) ? ('booked' as const) : brand,
      sessions,
      earlierSessions: nextCursor,
      handOver: coachSince && { coachSince, isNews, coachSeesHealth: consents.coachSeesHealth },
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
