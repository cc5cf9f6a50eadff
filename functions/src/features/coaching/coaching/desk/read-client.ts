import * as z from 'zod';
import { actionSchema } from '#domain/coaching/coaching/action.ts';
import { sightOf } from '#domain/members/account/privacy/sight.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { isRestDay } from '#domain/progress/practice/record.ts';
import { streakOf, streakSchema } from '#domain/progress/practice/streak.ts';
import { insightsSchema } from '#domain/recovery/recovery/insights.ts';
import { answersSchema } from '#domain/sales/onboarding/answers.ts';
import { QUESTION_NAMES } from '#domain/sales/onboarding/questionnaire.ts';
import { questionOf } from '#domain/sales/onboarding/steps.ts';
import { addDays, calendarDate } from '#domain/time/calendar.ts';
import {
  readClientSessions,
  sessionPage,
  sessionQuery,
  sessionView,
} from '#functions/features/calendar/public.ts';
import { courseProgressView, readCourseProgress } from '#functions/features/programme/public.ts';
import {
  outcomeView,
  readOutcomes,
  readPracticeRecord,
  readStatuses,
} from '#functions/features/progress/public.ts';
import { readInsights } from '#functions/features/recovery/public.ts';
import { readMemberAnswers } from '#functions/features/sales/public.ts';
import { defineRoute } from '#platform/http/route.ts';
import { idParams } from '#platform/store/records.ts';
import { readActions } from '../member-actions.ts';
import { requireClient } from '../require-client.ts';
import { clientRow, viewClient } from './clients.ts';

const PRACTICE_DAYS = 14;

export const readClient = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}',
  summary: 'What the Privacy table lets a member’s own coach see of them',
  access: 'coach',
  params: idParams,
  reply: clientRow.extend({
    today: calendarDate,
    timeZone: z.string(),
    intake: answersSchema.omit({ firstName: true, lastName: true, email: true, budget: true }).nullable(),
    intakeLabels: z.record(z.string(), z.string()),
    outcomes: z.array(outcomeView),
    streak: streakSchema,
    practice: z.array(z.object({ date: calendarDate, state: z.enum(['done', 'partly', 'rest', 'none']) })),
    assessments: z.array(
      z.object({
        title: z.string(),
        date: calendarDate,
        headline: z.string(),
        scores: z.array(z.object({ label: z.string(), value: z.number() })),
      }),
    ),
    courses: z.array(courseProgressView),
    /** Null without the member's consent. */
    recovery: insightsSchema.nullable(),
    sessions: z.array(sessionView),
    earlierSessions: z.string().nullable(),
    /** What they shared before this is closed to the caller. */
    coachSince: z.date().nullable(),
    actions: z.array(actionSchema),
  }),
  async handle(dependencies, { caller, params }) {
    const member = await requireClient(dependencies, caller, params.id);
    const seesHealth = sightOf('coach', 'health', member.consents) === 'all';
    const today = memberDate(member, dependencies.clock.now());
    const [intake, outcomes, record, statuses, courses, recovery, sessions, actions] = await Promise.all([
      readMemberAnswers(dependencies, member.id),
      readOutcomes(dependencies, member),
      readPracticeRecord(dependencies, member.id),
      readStatuses(dependencies, member.id),
      readCourseProgress(dependencies, member),
      seesHealth ? readInsights(dependencies, member) : null,
      readClientSessions(dependencies, member),
      readActions(dependencies, member.id),
    ]);

    function stateOn(date: string): 'done' | 'partly' | 'rest' | 'none' {
      if (record.completedDates.includes(date)) return 'done';
      if (record.done[date]?.length) return 'partly';
      return isRestDay(record, date) ? 'rest' : 'none';
    }

    return {
      ...viewClient(dependencies, member),
      ...{ today, outcomes, courses, recovery, actions },
      sessions: sessions.items,
      earlierSessions: sessions.nextCursor,
      coachSince: member.coachSince,
      timeZone: member.timeZone,
      intake: intake ?? null,
      intakeLabels: Object.fromEntries(
        QUESTION_NAMES.map((name) => [name, questionOf(name, dependencies.catalogue.pricing.currency).label]),
      ),
      streak: streakOf(record, today),
      practice: Array.from({ length: PRACTICE_DAYS }, (_, index) =>
        addDays(today, index + 1 - PRACTICE_DAYS),
      ).map((date) => ({ date, state: stateOn(date) })),
      assessments: statuses
        .filter(({ kind }) => kind !== 'circledna' || seesHealth)
        .flatMap(({ title, recent: [latest] }) =>
          latest ? [{ ...latest.result, title, date: latest.date }] : [],
        ),
    };
  },
});

export const listClientSessions = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/sessions',
  summary: 'A client’s sessions, from where an earlier page ended',
  access: 'coach',
  params: idParams,
  query: sessionQuery,
  reply: sessionPage,
  handle: async (dependencies, { caller, params, query }) =>
    readClientSessions(dependencies, await requireClient(dependencies, caller, params.id), query.cursor),
});
