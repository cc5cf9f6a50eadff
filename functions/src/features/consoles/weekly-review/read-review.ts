import * as z from 'zod';
import { reviewOf, reviewSchema, type Records } from '#domain/consoles/weekly-review/review.ts';
import { weeksOpen } from '#domain/consoles/weekly-review/weeks.ts';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { addDays, calendarDate } from '#domain/time/calendar.ts';
import { readActions } from '#functions/features/coaching/public.ts';
import { readLessonTimes } from '#functions/features/programme/public.ts';
import {
  readJournalSummary,
  readLoggedOutcomes,
  readPracticeRecord,
  readStatuses,
} from '#functions/features/progress/public.ts';
import { readRecentDays } from '#functions/features/recovery/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { readChoices } from './collections.ts';

async function readRecords(dependencies: Dependencies, member: Member): Promise<Records> {
  const { db, clock } = dependencies;
  const [practice, { written }, lessons, actions, recovery, outcomes, assessments] = await Promise.all([
    readPracticeRecord(dependencies, member.id),
    readJournalSummary(db, member.id),
    readLessonTimes(dependencies, member.id),
    readActions(dependencies, member.id),
    readRecentDays(dependencies, member.id),
    readLoggedOutcomes(dependencies, member),
    readStatuses(dependencies, member.id),
  ]);
  return {
    today: memberDate(member, clock.now()),
    joinedOn: memberDate(member, member.createdAt),
    practice,
    dated: {
      entries: Object.keys(written),
      lessons: lessons.map((at) => memberDate(member, at)),
      actions: actions.flatMap(({ doneOn }) => doneOn ?? []),
    },
    recovery,
    outcomes,
    brandScores: assessments
      .flatMap(({ recent }) => recent)
      .flatMap(({ date, result }) => (result.kind === 'brand' ? { date, total: result.total } : [])),
  };
}

export const readReview = defineRoute({
  endpoint: 'GET /api/weekly-review',
  summary:
    'What the member did in a week, what moved and how they slept: the latest, unless an open one is named',
  access: 'member',
  query: z.object({ week: calendarDate.optional() }),
  reply: reviewSchema.extend({
    week: calendarDate,
    weeks: z.array(calendarDate),
    today: calendarDate,
    /** What they chose for this week, and for the one after it. */
    chosen: z.string().nullable(),
    chosenNext: z.string().nullable(),
    locked: z.boolean(),
  }),
  async handle(dependencies, { caller, query }) {
    const [records, choices] = await Promise.all([
      readRecords(dependencies, caller),
      readChoices(dependencies.db, caller.id),
    ]);
    const weeks = weeksOpen(records.today, records.joinedOn);
    const week = weeks.find((open) => open === query.week) ?? weeks[0];
    return {
      ...reviewOf(records, week),
      week,
      weeks,
      today: records.today,
      chosen: choices[week] ?? null,
      chosenNext: choices[addDays(week, 7)] ?? null,
      locked: isLocked(dependencies, caller, 'practice'),
    };
  },
});
