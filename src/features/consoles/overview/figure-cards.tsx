import type { ReactNode } from 'react';
import type { Figures } from '#domain/consoles/overview/figures.ts';
import { formatMoney, formatSums } from '#domain/money/money.ts';
import { formatCount } from '#domain/text/counts.ts';
import { Card } from '#ui/card.tsx';
import { Change } from './change.tsx';
import type { Overview } from './replies.ts';

interface Measure {
  id: keyof Figures;
  label: string;
  unit: keyof typeof UNITS;
  lowerIsBetter?: true;
  definition: (days: number) => string;
}

type Format = (value: number, currency: string) => string;

const UNITS = {
  count: { level: formatCount, change: formatCount },
  money: { level: formatMoney, change: formatMoney },
  percent: { level: (value) => `${value}%`, change: (value) => `${value.toFixed(1)} points` },
} satisfies Record<string, Record<'level' | 'change', Format>>;

const MEASURES: Measure[] = [
  {
    id: 'totalUsers',
    label: 'Total Users',
    unit: 'count',
    definition: () => 'Every member, paying or not. Staff are not counted.',
  },
  {
    id: 'activeSubscriptions',
    label: 'Active Subscriptions',
    unit: 'count',
    definition: () => 'Paid up, or with a renewal being retried. Trials, gifts and holds are not counted.',
  },
  {
    id: 'monthlyRevenue',
    label: 'Monthly Revenue',
    unit: 'money',
    definition: () => 'What Stripe charges them in a month, after coupons. A yearly plan counts a twelfth.',
  },
  {
    id: 'churnRate',
    label: 'Churn Rate',
    unit: 'percent',
    lowerIsBetter: true,
    definition: (days) => `Of the subscriptions active in the last ${days} days, the share that ended.`,
  },
  {
    id: 'trialConversion',
    label: 'Trial Conversion',
    unit: 'percent',
    definition: (days) => `First payments after a trial, over trials that ended, in the last ${days} days.`,
  },
  {
    id: 'openTickets',
    label: 'Open Tickets',
    unit: 'count',
    lowerIsBetter: true,
    definition: () => 'Feedback from members that is not yet resolved or closed.',
  },
];

export function FigureCards({ overview }: { overview: Overview }): ReactNode {
  const { currency, otherRevenue, periodDays } = overview;
  return (
    <Card>
      <div className="grid grid-cols-2 gap-x-4 gap-y-5 sm:grid-cols-3 xl:grid-cols-6">
        {MEASURES.map(({ id, label, unit, lowerIsBetter }) => {
          const now = overview[id];
          return (
            <section key={id} aria-label={label} className="grid content-start gap-0.5">
              <h2 className="font-sans type-label text-muted">{label}</h2>
              <p className="font-serif text-2xl tracking-tight wrap-anywhere">
                {now === null ? '–' : UNITS[unit].level(now, currency)}
              </p>
              <Change
                now={now}
                before={overview.before?.[id] ?? null}
                format={(difference) => UNITS[unit].change(difference, currency)}
                lowerIsBetter={lowerIsBetter}
              />
              {unit === 'money' && otherRevenue.length > 0 && (
                <p className="text-sm text-muted">Also {formatSums(otherRevenue)}</p>
              )}
            </section>
          );
        })}
      </div>
      <details className="mt-2 -mb-2 text-sm text-muted">
        <summary className="w-fit py-2 hover:text-ink">What these count</summary>
        <dl className="grid gap-x-6 gap-y-3 pb-2 sm:grid-cols-3">
          {MEASURES.map(({ id, label, definition }) => (
            <div key={id}>
              <dt className="font-semibold text-ink">{label}</dt>
              <dd>{definition(periodDays)}</dd>
            </div>
          ))}
        </dl>
      </details>
    </Card>
  );
}
