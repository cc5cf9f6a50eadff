import { Temporal } from 'temporal-polyfill';
import * as z from 'zod';

/** A day on somebody's wall calendar, as `YYYY-MM-DD`. Such strings sort in date order. */
export const calendarDate = z.iso.date('must be a date like 2026-03-05');

export function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export function localDate(moment: Date, timeZone: string): string {
  return Temporal.Instant.fromEpochMilliseconds(moment.getTime())
    .toZonedDateTimeISO(timeZone)
    .toPlainDate()
    .toString();
}

export function addDays(date: string, days: number): string {
  return Temporal.PlainDate.from(date).add({ days }).toString();
}

export function mondayOf(date: string): string {
  return addDays(date, 1 - Temporal.PlainDate.from(date).dayOfWeek);
}

export function daysBetween(earlier: string, later: string): number {
  return Temporal.PlainDate.from(earlier).until(later).days;
}
