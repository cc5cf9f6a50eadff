import * as z from 'zod';
import { addDays, calendarDate } from '../time/calendar.ts';

export const streakSchema = z.object({
  currentStreak: z.int(),
  longestStreak: z.int(),
  totalCompleted: z.int(),
  lastCompletedDate: calendarDate.nullable(),
});

/** Derived from the dates on which every activity was done. A streak lives until a whole day is missed. */
export function streakOf(completedDates: string[], today: string): z.output<typeof streakSchema> {
  const dates = [...new Set(completedDates)].sort();
  let run = 0;
  let longestStreak = 0;
  let previous: string | null = null;
  for (const date of dates) {
    run = previous && addDays(previous, 1) === date ? run + 1 : 1;
    longestStreak = Math.max(longestStreak, run);
    previous = date;
  }
  const alive = previous !== null && previous >= addDays(today, -1);
  return {
    currentStreak: alive ? run : 0,
    longestStreak,
    totalCompleted: dates.length,
    lastCompletedDate: previous,
  };
}
