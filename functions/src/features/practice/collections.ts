import * as z from 'zod';
import { activitySchema } from '#domain/practice/library.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { defineCollection } from '#platform/store/collection.ts';

/** One for each of the member's local dates on which they saved anything, keyed by that date. */
export const practiceDays = defineCollection(
  'members/*/practiceDays',
  z.object({ date: calendarDate, activities: z.array(activitySchema), updatedAt: z.date() }),
);

/** One document, kept in step with the days, so that a streak costs one read however long it is. */
export const practiceSummaries = defineCollection(
  'members/*/practiceSummaries',
  z.object({ completedDates: z.array(calendarDate) }),
);

export const SUMMARY_ID = 'all';
