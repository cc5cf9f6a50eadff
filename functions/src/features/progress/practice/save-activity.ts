import * as z from 'zod';
import { changesTo, requireSeen } from '#domain/changes/seen.ts';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { dayEnd, memberDate, requireRecentDate } from '#domain/members/account/rhythm.ts';
import { activityIn } from '#domain/progress/practice/library.ts';
import { movedOn, restore, type SizedDay } from '#domain/progress/practice/lighter-day.ts';
import { paragraphs, slug } from '#domain/text/fields.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { DAY, HOUR } from '#domain/time/durations.ts';
import { DAYS_LATE } from '#domain/time/offline.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { changeDay, requireToday } from './change-day.ts';
import { todayView, type TodayView } from './read-today.ts';

const changesSchema = changesTo({ completed: z.boolean(), response: paragraphs('Your response') })
  .extend({
    shown: z
      .array(slug)
      .min(1)
      .max(6)
      .optional()
      .describe(
        'For what was done with no connection: the ids of the day’s activities, as the device showed them. It then counts for its own date.',
      ),
  })
  .refine(
    ({ completed, response }) => (completed ?? response) !== undefined,
    'Send completed, response or both',
  );

/** A tick that comes with a response still counts for its day this long after that day has ended. */
const GRACE = 2 * HOUR;

/** An earlier day takes a response, since it may have been begun on that day, but only the ticks that were made on it. */
export async function saveActivity(
  dependencies: Dependencies,
  member: Member,
  { date, id }: { date: string; id: string },
  sent: z.output<typeof changesSchema>,
): Promise<TodayView> {
  const { response, completed, shown } = sent;
  const now = dependencies.clock.now();
  const isLate =
    response !== undefined && date < memberDate(member, now) && date >= memberDate(member, member.createdAt);
  if (!isLate && !shown) requireToday(dependencies, member, date);
  else if (!isLate) requireRecentDate(member, date, now);
  const counts =
    !isLate || now.getTime() < dayEnd(member, date).getTime() + (shown ? DAYS_LATE * DAY : GRACE);

  function change(found: SizedDay): SizedDay {
    // A screen opened before the day became lighter still shows the activity that has moved.
    const { activities, sizing } = movedOn(date, found.sizing)?.id === id ? restore(found, date) : found;
    const listed = activities.find((activity) => activity.id === id);
    // A day on which nothing was saved cannot always be worked out again.
    const before = listed ?? (isLate || shown ? activityIn(dependencies.catalogue.practice, id) : undefined);
    if (!before) {
      throw new ApiError(
        'not_found',
        'That activity is not part of today’s practice. Reload to see what is.',
      );
    }
    requireSeen(changesSchema, before, sent);
    const after = {
      ...before,
      response: response ?? before.response,
      completed: (counts ? completed : undefined) ?? before.completed,
    };
    return {
      sizing,
      activities: listed ? activities.with(activities.indexOf(listed), after) : [...activities, after],
    };
  }
  return changeDay(dependencies, member, date, change, shown);
}

export const saveActivityRoute = defineRoute({
  endpoint: 'PATCH /api/practice/days/{date}/activities/{id}',
  summary: 'Tick one of today’s activities, or save a response to one of any day’s',
  access: 'member',
  needs: 'practice',
  params: z.object({ date: calendarDate, id: slug }),
  body: changesSchema,
  reply: todayView,
  handle: (dependencies, { caller, params, body }) => saveActivity(dependencies, caller, params, body),
});
