import * as z from 'zod';
import type { Member } from '#domain/account/member.ts';
import { ApiError } from '#domain/errors.ts';
import { movedOn, restore } from '#domain/practice/lighter-day.ts';
import { paragraphs, slug } from '#domain/text/fields.ts';
import { requireSeen } from '#domain/text/versions.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { changeDay } from './change-day.ts';
import { todayView, type TodayView } from './read-today.ts';

const changesSchema = z
  .object({
    completed: z.boolean().optional(),
    response: paragraphs('Your response').optional(),
    replaces: paragraphs('The response that it replaces').optional(),
  })
  .refine(
    ({ completed, response }) => (completed ?? response) !== undefined,
    'Send completed, response or both',
  );

/** It sets a state and never toggles one, so a retried request changes nothing more. */
export function saveActivity(
  dependencies: Dependencies,
  member: Member,
  { date, id }: { date: string; id: string },
  { replaces, ...changes }: z.output<typeof changesSchema>,
): Promise<TodayView> {
  return changeDay(dependencies, member, date, (found) => {
    // A screen opened before the day became lighter still shows the activity that has moved.
    const { activities, sizing } = movedOn(date, found.sizing)?.id === id ? restore(found, date) : found;
    const before = activities.find((activity) => activity.id === id);
    if (!before) {
      throw new ApiError(
        'not_found',
        'That activity is not part of today’s practice. Reload to see what is.',
      );
    }
    requireSeen(before.response, { text: changes.response, replaces });
    return {
      sizing,
      activities: activities.map((activity) => (activity.id === id ? { ...activity, ...changes } : activity)),
    };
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
