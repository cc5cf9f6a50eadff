import * as z from 'zod';
import { BENEFIT_IDS } from '../billing/benefits.ts';
import { after, DAY } from '../time/durations.ts';
import { zoned } from '../time/wall-clock.ts';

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
  /** A meeting link or a street address. */
  place: z.string(),
  href: z.string(),
  /** It is hidden while the member's plan lacks this. */
  needs: z.enum(BENEFIT_IDS),
});

export type Appointment = z.output<typeof appointmentSchema>;

type Timing = Pick<Appointment, 'start' | 'end' | 'weeklyIn'>;

/** The next times that it takes place, starting with one that is under way. */
export function occurrences(
  { start, end, weeklyIn }: Timing,
  now: Date,
  count: number,
): { start: Date; end: Date }[] {
  if (!weeklyIn) return end > now ? [{ start, end }] : [];
  const length = end.getTime() - start.getTime();
  const first = zoned(start, weeklyIn);
  const weeksGone = Math.max(0, Math.floor((now.getTime() - end.getTime()) / (7 * DAY)));
  // A clock change can put the estimate out by one either way.
  return Array.from({ length: count + 2 }, (_, offset) => {
    const next = new Date(first.add({ weeks: weeksGone + offset }).epochMilliseconds);
    return { start: next, end: after(next, length) };
  })
    .filter((meeting) => meeting.end > now)
    .slice(0, count);
}

/** The soonest first, with a weekly meeting counted once. */
export function upcoming<Entry extends Timing>(entries: Entry[], now: Date): Entry[] {
  return entries
    .flatMap((entry) => occurrences(entry, now, 1).map((next) => ({ ...entry, ...next })))
    .sort((a, b) => a.start.getTime() - b.start.getTime());
}
