import * as z from 'zod';
import type { Member } from '#domain/account/member.ts';
import { ApiError } from '#domain/errors.ts';
import { paragraphs, slug } from '#domain/text/fields.ts';
import { calendarDate, localDate } from '#domain/time/calendar.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { practiceDays, practiceSummaries, SUMMARY_ID } from './collections.ts';
import { plannedActivities, todayView, viewToday, type TodayView } from './read-today.ts';

const changesSchema = z
  .object({ completed: z.boolean().optional(), response: paragraphs('Your response').optional() })
  .refine((changes) => Object.keys(changes).length > 0, 'Send completed, response or both');

/** It sets a state and never toggles one, so a retried request changes nothing more. */
export async function saveActivity(
  dependencies: Dependencies,
  member: Member,
  { date, id }: { date: string; id: string },
  changes: z.output<typeof changesSchema>,
): Promise<TodayView> {
  const { db, clock } = dependencies;
  const now = clock.now();
  if (date !== localDate(now, member.timeZone)) {
    throw new ApiError(
      'conflict',
      'Only today’s practice can be changed, and a new day has begun. Reload to see it.',
    );
  }
  const dayReference = practiceDays.in(db, member.id).doc(date);
  const summaryReference = practiceSummaries.in(db, member.id).doc(SUMMARY_ID);

  return db.runTransaction(async (transaction) => {
    const before =
      (await transaction.get(dayReference)).data()?.activities ??
      plannedActivities(dependencies, member, date);
    if (!before.some((activity) => activity.id === id)) {
      throw new ApiError('not_found', 'That activity is not part of today’s practice.');
    }
    const activities = before.map((activity) =>
      activity.id === id ? { ...activity, ...changes } : activity,
    );

    const summary = (await transaction.get(summaryReference)).data();
    const otherDates = summary?.completedDates.filter((completed) => completed !== date) ?? [];
    const completedDates = activities.every(({ completed }) => completed)
      ? [...otherDates, date]
      : otherDates;

    transaction.set(dayReference, { date, activities, updatedAt: now });
    transaction.set(summaryReference, { completedDates });
    transaction.update(members.in(db).doc(member.id), { lastActiveAt: now });
    return viewToday(dependencies, member, { today: date, activities, completedDates });
  });
}

export const saveActivityRoute = defineRoute({
  endpoint: 'PATCH /api/practice/days/{date}/activities/{id}',
  summary: 'Tick an activity, or save a response to it',
  access: 'member',
  needs: 'practice',
  params: z.object({ date: calendarDate, id: slug }),
  body: changesSchema,
  reply: todayView,
  handle: (dependencies, { caller, params, body }) => saveActivity(dependencies, caller, params, body),
});
