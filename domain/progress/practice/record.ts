import * as z from 'zod';
import { GOAL_TAGS } from '#domain/site/themes.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { weekdayOf } from '#domain/time/day-index.ts';
import { ACTIVITY_TYPES } from './activity-types.ts';
import { sizingSchema } from './lighter-day.ts';

/** A member's whole practice in brief. Streaks, achievements and the next day's plan all come from this. */
export const practiceRecordSchema = z.object({
  /** The dates on which every activity was done. */
  completedDates: z.array(calendarDate),
  /** By date, the type of each activity that was done. */
  done: z.record(z.string(), z.array(z.enum(ACTIVITY_TYPES))),
  sizing: sizingSchema.prefault({}),
  restDates: z.array(calendarDate),
  /** Each choice of weekly rest days, oldest first, so that a new one never rewrites the past. */
  restWeeks: z.array(z.object({ from: calendarDate, weekdays: z.array(z.int()) })),
  /** By activity, the date on which it was last set. */
  lastSet: z.record(z.string(), calendarDate),
  /** While a 90-day plan runs, its goal picks the activities, in place of the goals from onboarding. */
  focus: z
    .object({ goal: z.enum(GOAL_TAGS), until: calendarDate })
    .nullable()
    .default(null),
});

export type PracticeRecord = z.output<typeof practiceRecordSchema>;

export const EMPTY_RECORD: PracticeRecord = {
  completedDates: [],
  done: {},
  sizing: sizingSchema.parse({}),
  restDates: [],
  restWeeks: [],
  lastSet: {},
  focus: null,
};

export function isRestDay(
  { restDates, restWeeks }: Pick<PracticeRecord, 'restDates' | 'restWeeks'>,
  date: string,
): boolean {
  const week = restWeeks.findLast(({ from }) => from <= date);
  return restDates.includes(date) || (week?.weekdays.includes(weekdayOf(date)) ?? false);
}

/** The dates with this one in or out. */
export function withDate(dates: string[], date: string, included: boolean): string[] {
  return [...dates.filter((other) => other !== date), ...(included ? [date] : [])];
}
