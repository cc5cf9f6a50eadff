import { DAY } from './durations.ts';

// Dates as whole numbers. Counting along years of them is quick, and the browser needs no calendar library.

export function dayIndex(date: string): number {
  return Date.parse(date) / DAY;
}

export function dateAt(index: number): string {
  return new Date(index * DAY).toISOString().slice(0, 10);
}

/** Monday is 1. */
export function weekdayOf(date: string): number {
  return new Date(date).getUTCDay() || 7;
}
