import { Temporal } from 'temporal-polyfill';
import * as z from 'zod';

export function zoned(moment: Date, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(moment.getTime()).toZonedDateTimeISO(timeZone);
}

export const wallTime = z.iso.time({ precision: -1, error: 'Give a time, like 09:30' });

/** The moment at which the clocks of a place show this date and time. */
export function momentAt(date: string, time: string, timeZone: string): Date {
  return new Date(Temporal.PlainDateTime.from(`${date}T${time}`).toZonedDateTime(timeZone).epochMilliseconds);
}

/** What the clocks of a place show at a moment, as a form's date and time fields take it. */
export function wallClockAt(moment: Date, timeZone: string): { date: string; time: string } {
  const there = zoned(moment, timeZone);
  return {
    date: there.toPlainDate().toString(),
    time: there.toPlainTime().toString({ smallestUnit: 'minute' }),
  };
}
