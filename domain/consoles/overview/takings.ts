import * as z from 'zod';
import { nameOf, partsOf, type Counts } from './counts.ts';
import { periodBefore, runningTrend, type Compared, type Period, type Trend } from './trend.ts';

/** How a payment was last counted. */
export const takingSchema = z.object({
  /** The day that it was paid, in the business's time zone. A later refund comes off that day. */
  date: z.string(),
  currency: z.string(),
  kept: z.int(),
  /** Refunded, or taken back by a bank. */
  returned: z.int(),
  source: z.string().nullable(),
});
export type Taking = z.output<typeof takingSchema>;

export interface Revenue {
  currency: string;
  kept: Trend;
  returned: Compared;
  /** The largest first, and the unknown last. */
  sources: (Compared & { source: string | null })[];
}

export function countsOfTaking({ date, currency, kept, returned, source }: Taking): Counts {
  return {
    [nameOf(date, 'kept', currency, source ?? '')]: kept,
    [nameOf(date, 'returned', currency)]: returned,
  };
}

/** The business's own currency, and then each other that money came in during either period. */
export function revenueOver(counts: Counts, period: Period, own: string): Revenue[] {
  const earlier = periodBefore(period);
  const tooEarly = periodBefore(earlier).today;
  const sums = Object.entries(counts).flatMap(([name, amount]) => {
    const [date = '', what, currency = own, source = ''] = partsOf(name);
    const isMoney = what === 'kept' || what === 'returned';
    const isInside = date > tooEarly && date <= period.today;
    return isMoney && isInside && amount !== 0 ? { date, what, currency, source, amount } : [];
  });
  const total = (some: typeof sums): number => some.reduce((sum, { amount }) => sum + amount, 0);
  const compare = (some: typeof sums): Compared => ({
    now: total(some.filter(({ date }) => date > earlier.today)),
    before: total(some.filter(({ date }) => date <= earlier.today)),
  });

  return [...new Set([own, ...sums.map(({ currency }) => currency).sort()])].map((currency) => {
    const inIt = sums.filter((sum) => sum.currency === currency);
    const { kept = [], returned = [] } = Object.groupBy(inIt, ({ what }) => what);
    const byDate = Map.groupBy(kept, ({ date }) => date);
    return {
      currency,
      kept: runningTrend(period, (date) => total(byDate.get(date) ?? [])),
      returned: compare(returned),
      sources: [...Map.groupBy(kept, ({ source }) => source)]
        .map(([source, some]) => ({ source: source || null, ...compare(some) }))
        .sort((a, b) => Number(!a.source) - Number(!b.source) || b.now - a.now || b.before - a.before),
    };
  });
}
