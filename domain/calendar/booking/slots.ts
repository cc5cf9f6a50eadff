import { Temporal } from 'temporal-polyfill';
import * as z from 'zod';
import { localDate } from '#domain/time/calendar.ts';
import { after, HOUR, MINUTE } from '#domain/time/durations.ts';
import type { Diary } from './diary.ts';
import { GRID_MINUTES } from './grid.ts';

export const intervalSchema = z.object({ start: z.date(), end: z.date() });
export type Interval = z.output<typeof intervalSchema>;

/** The minutes that are kept free on each side of a session. */
export const bufferSchema = z.object({ before: z.int(), after: z.int() });
export type Buffer = z.output<typeof bufferSchema>;

export const NO_BUFFER: Buffer = { before: 0, after: 0 };

/** All the time that a session takes out of a diary. */
export function withBuffer({ start, end, buffer = NO_BUFFER }: Interval & { buffer?: Buffer }): Interval {
  return { start: after(start, -buffer.before * MINUTE), end: after(end, buffer.after * MINUTE) };
}

function overlap(a: Interval, b: Interval): boolean {
  return a.start < b.end && b.start < a.end;
}

/**
 * The sessions that can be booked now, in order. Hours are wall-clock times, so 09:00 stays 09:00 when the clocks change.
 * A buffer may reach outside the hours, but not into anything that is busy.
 */
export function openSlots(
  diary: Pick<Diary, 'minutes' | 'noticeHours' | 'daysAhead' | 'hours' | 'daysOff'> & { buffer?: Buffer },
  timeZone: string,
  busy: Interval[],
  now: Date,
): Interval[] {
  const today = Temporal.PlainDate.from(localDate(now, timeZone));
  const earliest = after(now, diary.noticeHours * HOUR);
  const { buffer = NO_BUFFER } = diary;
  const slots = new Map<number, Interval>();

  for (let ahead = 0; ahead <= diary.daysAhead; ahead++) {
    const day = today.add({ days: ahead });
    if (diary.daysOff.some(({ first, last }) => first <= day.toString() && day.toString() <= last)) continue;
    const at = (minutes: number): number =>
      day.toPlainDateTime().add({ minutes }).toZonedDateTime(timeZone).epochMilliseconds;

    for (const { from, to } of diary.hours.filter(({ weekday }) => weekday === day.dayOfWeek)) {
      const length = diary.minutes * MINUTE;
      const step = length + (buffer.before + buffer.after) * MINUTE;
      for (let start = at(from), close = at(to); start + length <= close; start += step) {
        slots.set(start, { start: new Date(start), end: new Date(start + length) });
      }
    }
  }
  return [...slots.values()]
    .filter((slot) => {
      const needed = withBuffer({ ...slot, buffer });
      return slot.start >= earliest && !busy.some((taken) => overlap(needed, taken));
    })
    .sort((a, b) => a.start.getTime() - b.start.getTime());
}

/** The five-minute cells that a session fills. Two sessions overlap exactly when they share one. */
export function cellsOf({ start, end }: Interval): string[] {
  const step = GRID_MINUTES * MINUTE;
  const count = Math.ceil((end.getTime() - start.getTime()) / step);
  return Array.from({ length: count }, (_, index) => after(start, index * step).toISOString());
}
