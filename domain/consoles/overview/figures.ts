import { revenueTotal } from '#domain/members/account/tally.ts';
import { addDays } from '#domain/time/calendar.ts';
import type { Counts } from './counts.ts';
import type { Period } from './trend.ts';

/** By date, the running totals as they last stood on that day. */
export type History = Record<string, Counts>;

export interface Figures {
  totalUsers: number;
  activeSubscriptions: number;
  /** What is paid in the business's own currency. */
  monthlyRevenue: number;
  /** Percentages of the period that ends on the date, or null when there was nobody to count. */
  churnRate: number | null;
  trialConversion: number | null;
  openTickets: number;
}

/** A day with no record is as the last one before it. There is nothing before the first. */
export function countsOn(history: History, date: string): Counts | undefined {
  const recorded = Object.keys(history).filter((day) => day <= date);
  return history[recorded.sort().at(-1) ?? ''];
}

function percentage(part: number, whole: number): number | null {
  return whole > 0 ? Math.min(100, Math.round((part / whole) * 1000) / 10) : null;
}

export function figuresOver(history: History, { today: date, days }: Period, currency: string): Figures {
  const end = countsOn(history, date) ?? {};
  const start = countsOn(history, addDays(date, -days));
  const rise = (total: string): number => (end[total] ?? 0) - (start?.[total] ?? 0);
  const paying = end.payingMembers ?? 0;
  return {
    totalUsers: end.members ?? 0,
    activeSubscriptions: paying,
    monthlyRevenue: end[revenueTotal(currency)] ?? 0,
    churnRate: percentage(rise('subscriptionsEnded'), paying + rise('subscriptionsEnded')),
    trialConversion: percentage(rise('trialsConverted'), rise('trialsEnded')),
    openTickets: end.openFeedback ?? 0,
  };
}
