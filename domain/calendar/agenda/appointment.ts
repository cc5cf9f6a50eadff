import * as z from 'zod';
import { BENEFIT_IDS } from '#domain/members/billing/benefits.ts';
import { calendarDate, daysBetween, localDate, mondayOf } from '#domain/time/calendar.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { zoned } from '#domain/time/wall-clock.ts';

/** One entry in a member's calendar: an event, a group's weekly meeting or a session. */
export const appointmentSchema = z.object({
  uid: z.string(),
  /** Rises with every change, so that a calendar knows which copy is the newest. */
  sequence: z.int(),
  type: z.enum(['mastermind', 'coaching', 'workshop', 'consultation', 'session']),
  title: z.string(),
  start: z.date(),
  end: z.date(),
  /** When set, it repeats each week at the same time on the clocks of this zone. */
  weeklyIn: z.string().nullable(),
  /** The Monday of each week in which a weekly meeting does not take place. */
  skippedWeeks: z.array(calendarDate).optional(),
  /** A meeting link or a street address. */
  place: z.string(),
  href: z.string(),
  /** It is hidden while the member's plan lacks this. What they have paid for by itself needs nothing. */
  needs: z.enum(BENEFIT_IDS).nullable(),
});

export type Appointment = z.output<typeof appointmentSchema>;

type Timing = Pick<Appointment, 'start' | 'end' | 'weeklyIn' | 'skippedWeeks'>;

interface Week {
  /** Its Monday. */
  week: string;
  start: Date;
  end: Date;
  skipped: boolean;
}

/** The next weeks of a weekly meeting, skipped or not, starting with one that is under way. */
export function weeksAhead(
  { start, end, weeklyIn, skippedWeeks = [] }: Timing,
  now: Date,
  count: number,
): Week[] {
  if (!weeklyIn) return [];
  const length = end.getTime() - start.getTime();
  const first = zoned(start, weeklyIn);
  const weeksGone = Math.max(0, Math.floor((now.getTime() - end.getTime()) / (7 * DAY)));
  // A clock change can put the estimate out by one either way.
  return Array.from({ length: count + 2 }, (_, offset) => {
    const next = new Date(first.add({ weeks: weeksGone + offset }).epochMilliseconds);
    const week = mondayOf(localDate(next, weeklyIn));
    return { week, start: next, end: after(next, length), skipped: skippedWeeks.includes(week) };
  })
    .filter((meeting) => meeting.end > now)
    .slice(0, count);
}

/** The next times that it takes place, starting with one that is under way. */
export function occurrences(timing: Timing, now: Date, count: number): { start: Date; end: Date }[] {
  const { weeklyIn, skippedWeeks = [] } = timing;
  const times = weeklyIn
    ? weeksAhead(timing, now, count + skippedWeeks.length).filter(({ skipped }) => !skipped)
    : [timing].filter(({ end }) => end > now);
  return times.slice(0, count).map(({ start, end }) => ({ start, end }));
}

/** When each skipped meeting would have begun, past ones included. */
export function skippedStarts({ start, weeklyIn, skippedWeeks = [] }: Timing): Date[] {
  if (!weeklyIn) return [];
  const first = zoned(start, weeklyIn);
  const firstWeek = mondayOf(localDate(start, weeklyIn));
  return skippedWeeks
    .filter((week) => week >= firstWeek)
    .map((week) => new Date(first.add({ days: daysBetween(firstWeek, week) }).epochMilliseconds));
}

/** The soonest first, with a weekly meeting counted once. */
export function upcoming<Entry extends Timing>(entries: Entry[], now: Date): Entry[] {
  return entries
    .flatMap((entry) => occurrences(entry, now, 1).map((next) => ({ ...entry, ...next })))
    .sort((a, b) => a.start.getTime() - b.start.getTime());
}
