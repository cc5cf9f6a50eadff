import { formatMoney, type Money } from '#domain/money/money.ts';

export const RATE_INTERVALS = ['day', 'week', 'month', 'year'] as const;

/** A recurring charge. Our own are monthly or yearly; a price from before the site can be anything. */
export interface Rate extends Money {
  interval: (typeof RATE_INTERVALS)[number];
  intervalCount: number;
}

const IN_A_YEAR = { day: 365, week: 52, month: 12, year: 1 };

export function amountAMonth({ amount, interval, intervalCount }: Rate): number {
  return Math.round((amount * IN_A_YEAR[interval]) / (12 * intervalCount));
}

/** Such as "£97 a month" or "£450 every 3 months". */
export function formatRate(rate: Rate): string {
  const { amount, currency, interval, intervalCount } = rate;
  return `${formatMoney(amount, currency)} ${intervalCount === 1 ? `a ${interval}` : `every ${intervalCount} ${interval}s`}`;
}
