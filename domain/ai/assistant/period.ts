import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import { formatDate } from '#domain/time/format.ts';

export interface Period {
  /** As it reads in a sentence. It always says which days were counted. */
  label: string;
  days: number;
  /** How many days ago it ended. Below 0, it is still to come. */
  skipping: number;
}

/** Each day costs a read, so a longer period is cut to its last year. */
const LONGEST = 366;

export function lastSo(count: number): Period {
  const days = Math.max(1, Math.min(LONGEST, count));
  return days === 1 ? TODAY : { label: `in the last ${days} days`, days, skipping: 0 };
}

export const TODAY: Period = { label: 'for today', days: 1, skipping: 0 };
export const WEEK = lastSo(7);
export const WEEK_BEFORE: Period = { label: 'in the 7 days before the last 7', days: 7, skipping: 7 };

/** Without its first word, such as "yesterday". */
export function nameOf({ label }: Period): string {
  return label.replace(/^(in|for|from) /, '');
}

export function datesOf({ days, skipping }: Period, today: string): { first: string; last: string } {
  const end = dayIndex(today) - skipping;
  return { first: dateAt(end - days + 1), last: dateAt(end) };
}

export function isWithin({ days, skipping }: Period, today: string, date: string): boolean {
  const age = dayIndex(today) - dayIndex(date) - skipping;
  return age >= 0 && age < days;
}

/** From one date to another, but no further than today if it has begun. */
export function periodOf(
  first: string,
  last: string,
  today: string,
  label: (first: string, last: string) => string,
): Period {
  const end = dayIndex(first <= today && last > today ? today : last);
  const days = Math.min(LONGEST, end - dayIndex(first) + 1);
  return { label: label(dateAt(end - days + 1), dateAt(end)), days, skipping: dayIndex(today) - end };
}

/** As it would end a question, in words that `readPeriods` takes for the same days. */
export function asAsked(period: Period, today: string, isNight: boolean): string {
  if (period === TODAY) return isNight ? 'last night' : 'today';
  if (period === WEEK) return 'this week';
  if (period === WEEK_BEFORE) return 'last week';
  if (period.days === 1 && period.skipping === 1) return 'yesterday';
  return period.days === 1 ? `on ${formatDate(datesOf(period, today).first)}` : period.label;
}
