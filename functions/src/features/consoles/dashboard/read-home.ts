import * as z from 'zod';
import { suggest, suggestionSchema } from '#domain/consoles/dashboard/suggest.ts';
import { weekToReview } from '#domain/consoles/weekly-review/weeks.ts';
import { dayEnd, dayNumber, memberDate } from '#domain/members/account/rhythm.ts';
import { JOURNAL_PARTS } from '#domain/members/sharing/journal-parts.ts';
import { promptOfDay } from '#domain/progress/journal/entry.ts';
import { checkInSchema } from '#domain/recovery/recovery/day.ts';
import { paths } from '#domain/site/paths.ts';
import { addDays, calendarDate, mondayOf } from '#domain/time/calendar.ts';
import { readDailyActions } from '#functions/features/ai/public.ts';
import { readUpcoming, upcomingView } from '#functions/features/calendar/public.ts';
import { fromCoachView, readFromCoach } from '#functions/features/coaching/public.ts';
import { membershipView, viewMembership } from '#functions/features/members/public.ts';
import { readCourseProgress } from '#functions/features/programme/public.ts';
import {
  readDaysAhead,
  readJournalSummary,
  readOutcomes,
  readPracticeRecord,
  readStatuses,
  readToday,
  todayView,
} from '#functions/features/progress/public.ts';
import { readRecoverySummary } from '#functions/features/recovery/public.ts';
import { onboardingStatus, readOnboardingStatus } from '#functions/features/sales/public.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { readChoices } from '../weekly-review/collections.ts';
import { ownThings } from './own-things.ts';

const dayView = todayView.pick({ activities: true, resting: true, lighter: true }).extend({
  date: calendarDate,
  /** The day on which they joined is 1. */
  number: z.int(),
  /** Until it ends. A device counts these down, so its own clock and zone need not be right. */
  secondsLeft: z.int(),
  checkIn: checkInSchema.nullable(),
  prompt: z.object({ part: z.enum(JOURNAL_PARTS), text: z.string() }),
  wrote: z.boolean(),
  planned: z.array(z.object({ text: z.string(), done: z.boolean() })).describe('From the 90-day plan.'),
  focus: z.string().nullable().describe('What they chose for this week.'),
});

async function readSuggestion(
  dependencies: Dependencies,
  member: Member,
  today: string,
): Promise<ReturnType<typeof suggest>> {
  const [outcomes, courses, assessments] = await Promise.all([
    readOutcomes(dependencies, member),
    readCourseProgress(dependencies, member),
    isLocked(dependencies, member, 'brandTools') ? [] : readStatuses(dependencies, member.id),
  ]);
  return suggest({
    day: dayNumber(member, today),
    hasReminder: member.rhythm.remindAt !== null,
    outcomes,
    courses: courses.filter(({ locked }) => !locked),
    untaken: assessments.filter(({ recent }) => recent.length === 0),
  });
}

export const readHome = defineRoute({
  endpoint: 'GET /api/today',
  summary: 'Everything on the member’s home: today, and the next days for a device with no connection',
  access: 'member',
  reply: todayView.pick({ streak: true, locked: true }).extend({
    name: z.string(),
    timeZone: z.string(),
    membership: membershipView,
    onboarding: onboardingStatus,
    hasPractised: z.boolean(),
    agreedToCheckIns: z.boolean(),
    days: z.array(dayView),
    fromCoach: fromCoachView,
    upcoming: upcomingView,
    own: z.array(z.object({ label: z.string(), note: z.string().optional(), href: z.string() })),
    hasReviewWaiting: z.boolean(),
    suggestion: suggestionSchema.nullable(),
  }),
  async handle(dependencies, { caller }) {
    const { db, clock, catalogue } = dependencies;
    const now = clock.now();
    const today = memberDate(caller, now);
    const recovery = readRecoverySummary(dependencies, caller.id);
    const record = readPracticeRecord(dependencies, caller.id);
    const [practice, ahead, { recent, checkInConsentAt }, { written }, planned, choices, ...rest] =
      await Promise.all([
        readToday(
          dependencies,
          caller,
          recovery.then((summary) => summary.recent),
          record,
        ),
        record.then((found) => readDaysAhead(dependencies, caller, today, found)),
        recovery,
        readJournalSummary(db, caller.id),
        readDailyActions(dependencies, caller),
        readChoices(db, caller.id),
        readOnboardingStatus(dependencies, caller),
        readFromCoach(dependencies, caller),
        readUpcoming(dependencies, caller),
        readSuggestion(dependencies, caller, today),
      ]);
    const [onboarding, fromCoach, upcoming, suggestion] = rest;
    const review = weekToReview(today, memberDate(caller, caller.createdAt));
    return {
      ...practice,
      name: caller.name,
      timeZone: caller.timeZone,
      membership: viewMembership(dependencies, caller.membership),
      onboarding,
      hasPractised: Object.values(practice.doneByType).some(Boolean),
      agreedToCheckIns: checkInConsentAt !== null,
      days: [practice, ...ahead].map(({ today: date, activities, resting }) => ({
        date,
        number: dayNumber(caller, date),
        secondsLeft: Math.ceil((dayEnd(caller, date).getTime() - now.getTime()) / 1000),
        activities,
        resting,
        lighter: date === today ? practice.lighter : null,
        checkIn: recent.find((day) => day.date === date)?.checkIn ?? null,
        prompt: promptOfDay(catalogue.journalPrompts, date),
        wrote: date in written,
        planned: planned.map(({ text, done }) => ({ text, done: done && date === today })),
        focus: choices[mondayOf(date)] ?? null,
      })),
      fromCoach,
      upcoming,
      own: ownThings(
        dependencies,
        caller,
        upcoming.some(({ href }) => href === paths.sessions),
      ),
      hasReviewWaiting: review !== undefined && !(addDays(review, 7) in choices),
      suggestion,
    };
  },
});
