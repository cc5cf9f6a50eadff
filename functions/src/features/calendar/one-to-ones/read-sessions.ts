import * as z from 'zod';
import { intervalSchema } from '#domain/calendar/booking/slots.ts';
import { SESSION_KINDS } from '#domain/calendar/one-to-ones/allowance.ts';
import { answerSchema } from '#domain/calendar/one-to-ones/answers.ts';
import { isLate } from '#domain/calendar/one-to-ones/notice.ts';
import type { Member } from '#domain/members/account/member.ts';
import { currentPlans, findPlan } from '#domain/members/billing/plans.ts';
import { approvalOf, approvalView, coachOf } from '#functions/features/members/public.ts';
import { prerequisiteFor, prerequisiteSchema } from '#platform/before-booking.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage, type Page } from '#platform/store/paging.ts';
import { readEach } from '#platform/store/records.ts';
import { attendanceSchema, sessionHolds } from '../booking/collections.ts';
import { titleOf } from '../booking/letters.ts';
import { asToldToCoach, noticeFor, sessionsOf } from './session.ts';
import { readStanding, standingView, typeView } from './standing.ts';

/** A year of the largest allowance. */
const MOST_SHOWN = 50;

export const sessionView = intervalSchema.extend({
  id: z.string(),
  kind: z.enum(SESSION_KINDS),
  title: z.string(),
  topic: z.string(),
  answers: z.array(answerSchema),
  /** Null where it is with their own coach. */
  hostName: z.string().nullable(),
  paidBy: z.enum(['plan', 'credit']),
  cancelNoticeHours: z.int(),
  /** Too late for the member to move it, or to cancel it for nothing. */
  isLate: z.boolean(),
  attendance: attendanceSchema,
  hasBegun: z.boolean(),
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
  const now = dependencies.clock.now();
  const items = page.items.flatMap((session) => {
    const { kind, start, end, lotId } = session;
    if (kind === 'strategy') return [];
    const cancelNoticeHours = noticeFor(dependencies, session);
    return {
      ...{ ...session, kind, cancelNoticeHours },
      status: 'booked' as const,
      title: titleOf(dependencies, session),
      paidBy: lotId ? ('credit' as const) : ('plan' as const),
      isLate: isLate(start, cancelNoticeHours, now),
      hasBegun: start <= now,
      isOver: end <= now,
    };
  });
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
  summary: 'The member’s coach, their sessions and what is left of their allowance and credits',
  access: 'member',
  reply: standingView.extend({
    coach: z.string(),
    timeZone: z.string(),
    lapsed: z.boolean(),
    approval: approvalView,
    /** What they must do before they can book. */
    prerequisite: prerequisiteSchema.nullable(),
    /** A price is null where the session cannot be bought alone. */
    types: z.array(typeView.extend({ price: z.int().nullable() })),
    currency: z.string(),
    /** Null if no plan on offer has such a session, and nor has theirs. */
    brandSessionName: z.string().nullable(),
    sessions: z.array(sessionView),
    /** The cursor for `GET /api/sessions/earlier`. */
    earlierSessions: z.string().nullable(),
    /** A checkout that is paid, and whose time is about to be booked. `POST /api/booking/release` does so at once. */
    beingBooked: z.string().nullable(),
    /** While what they shared before their coach changed is closed to the new one. */
    handOver: z
      .object({ coachSince: z.date(), isNews: z.boolean(), coachSeesHealth: z.boolean() })
      .nullable(),
  }),
  async handle(dependencies, { caller }) {
    const { db, catalogue } = dependencies;
    const { coachSince, hasCoachNews: isNews, consents } = caller;
    const [coach, { items: sessions, nextCursor }, standing, prerequisite = null] = await Promise.all([
      coachOf(dependencies, caller),
      readSessions(dependencies, caller.id),
      readStanding(dependencies, caller),
      prerequisiteFor(dependencies, caller),
    ]);
    const [hold] = await readEach(
      db,
      standing.singleLotIds.map((id) => sessionHolds.in(db).doc(id)),
    );
    return {
      ...standing,
      prerequisite,
      beingBooked: hold?.id ?? null,
      currency: catalogue.pricing.currency,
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
      sessions,
      earlierSessions: nextCursor,
      handOver: coachSince && { coachSince, isNews, coachSeesHealth: consents.coachSeesHealth },
    };
  },
});
