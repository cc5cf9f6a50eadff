import * as z from 'zod';
import type { Member } from '#domain/account/member.ts';
import { ApiError } from '#domain/errors.ts';
import { EMPTY_RECORD, withDate } from '#domain/practice/record.ts';
import { memberDate } from '#domain/practice/rhythm.ts';
import { paths } from '#domain/site/paths.ts';
import { paragraphs, slug } from '#domain/text/fields.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { noteActivity } from '../activity/public.ts';
import { practiceDays, recordOf } from './collections.ts';
import { planFor, todayView, viewToday, type TodayView } from './read-today.ts';

const changesSchema = z
  .object({ completed: z.boolean().optional(), response: paragraphs('Your response').optional() })
  .refine((changes) => Object.keys(changes).length > 0, 'Send completed, response or both');

export function requireToday({ clock }: Dependencies, member: Member, date: string): void {
  if (date === memberDate(member, clock.now())) return;
  throw new ApiError(
    'conflict',
    'Only today’s practice can be changed, and a new day has begun. Copy any text that you want to keep, then reload.',
  );
}

/** It sets a state and never toggles one, so a retried request changes nothing more. */
export async function saveActivity(
  dependencies: Dependencies,
  member: Member,
  { date, id }: { date: string; id: string },
  changes: z.output<typeof changesSchema>,
): Promise<TodayView> {
  const { db, clock } = dependencies;
  requireToday(dependencies, member, date);
  const day = practiceDays.in(db, member.id).doc(date);

  return db.runTransaction(async (transaction) => {
    const before = (await transaction.get(recordOf(db, member.id))).data() ?? EMPTY_RECORD;
    const stored = (await transaction.get(day)).data();
    const plan = stored
      ? { ...stored, lastSet: before.lastSet }
      : await planFor(dependencies, member, date, before);
    if (!plan.activities.some((activity) => activity.id === id)) {
      throw new ApiError(
        'not_found',
        'That activity is not part of today’s practice. Reload to see what is.',
      );
    }

    const activities = plan.activities.map((activity) =>
      activity.id === id ? { ...activity, ...changes } : activity,
    );
    const done = activities.filter(({ completed }) => completed).map(({ type }) => type);
    const record = {
      ...before,
      lastSet: plan.lastSet,
      done: { ...before.done, [date]: done },
      completedDates: withDate(before.completedDates, date, done.length === activities.length),
    };
    transaction.set(day, { date, activities, updatedAt: clock.now() });
    transaction.set(recordOf(db, member.id), record);
    const title = done.length > 0 ? `Daily practice: ${done.length} of ${activities.length} done` : undefined;
    noteActivity(dependencies, transaction, member.id, {
      key: `practice-${date}`,
      title,
      href: paths.practice,
    });
    return viewToday(dependencies, member, date, activities, record);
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
