import { dayIndex } from '../time/day-index.ts';

export interface Period {
  /** As it reads in a sentence. It always says which days were counted. */
  label: string;
  days: number;
  skipping: number;
}

const lastSo = (days: number): Period => ({ label: `in the last ${days} days`, days, skipping: 0 });

export const WEEK = lastSo(7);
export const WEEK_BEFORE: Period = { label: 'in the 7 days before the last 7', days: 7, skipping: 7 };
const MONTH = lastSo(30);

/** The days that a question names, up to a month of them. A night belongs to the day on which it ends. */
export function periodIn(words: string): Period | undefined {
  const [, count, unit] = /\b(\d+|two|three|four|five|seven|ten) (day|night|week)s\b/.exec(words) ?? [];
  if (count) {
    const number = { two: 2, three: 3, four: 4, five: 5, seven: 7, ten: 10 }[count] ?? Number(count);
    return lastSo(Math.max(2, Math.min(MONTH.days, number * (unit === 'week' ? 7 : 1))));
  }
  if (/\b(last night|today|this morning|overnight)\b/.test(words))
    return { label: 'for today', days: 1, skipping: 0 };
  if (/\byesterday\b/.test(words)) return { label: 'for yesterday', days: 1, skipping: 1 };
  if (/\bfortnight\b/.test(words)) return lastSo(14);
  if (/\bmonth\b/.test(words)) return MONTH;
  if (/\b(this|the last|past) week\b|\b(than|compared?)\b/.test(words)) return WEEK;
  return /\b((last|previous) week|week before)\b/.test(words) ? WEEK_BEFORE : undefined;
}

export function isWithin({ days, skipping }: Period, today: string, date: string): boolean {
  const age = dayIndex(today) - dayIndex(date) - skipping;
  return age >= 0 && age < days;
}
