import { ArrowDownRight, ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Figures } from '#domain/consoles/overview/figures.ts';
import { formatMoney, formatSums } from '#domain/money/money.ts';
import { formatCount } from '#domain/text/counts.ts';
import type { Reply } from '#lib/api/types.ts';

export type Overview = Reply<'GET /api/admin/overview'>;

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
  return (
    <div className="grid grid-cols-2 gap-3 sm:gap-5 md:grid-cols-3">
      {MEASURES.map((measure) => {
        const value = overview[measure.id];
        return (
          <section
            key={measure.id}
            aria-label={measure.label}
            className="row-span-4 grid grid-rows-subgrid gap-2 rounded-card border bg-surface p-4 sm:p-6"
          >
            <h2 className="font-sans type-label text-muted">{measure.label}</h2>
            <p className="font-serif text-2xl tracking-tight sm:text-4xl">
              {value === null ? '–' : UNITS[measure.unit].level(value, overview.currency)}
              {measure.unit === 'money' && overview.otherRevenue.length > 0 && (
                <span className="block font-sans text-sm tracking-normal text-muted">
                  and {formatSums(overview.otherRevenue)}
                </span>
              )}
            </p>
            <Trend measure={measure} overview={overview} />
            <p className="text-[0.8125rem] text-muted">{measure.definition(overview.periodDays)}</p>
          </section>
        );
      })}
    </div>
  );
}

function Trend({ measure, overview }: { measure: Measure; overview: Overview }): ReactNode {
  const [now, before] = [overview[measure.id], overview.before?.[measure.id] ?? null];
  if (now === null || before === null)
    return (
      <p className="text-sm text-muted">{now === null ? 'Nobody to count yet' : 'No earlier figure yet'}</p>
    );
  const since = `in ${overview.periodDays} days`;
  if (now === before) return <p className="text-sm text-muted">No change {since}</p>;

  const isUp = now > before;
  const Arrow = isUp ? ArrowUpRight : ArrowDownRight;
  return (
    <p
      className={`flex gap-1 text-sm font-semibold ${isUp === !measure.lowerIsBetter ? 'text-good' : 'text-bad'}`}
    >
      <Arrow size={16} className="mt-0.5 shrink-0" />
      {isUp ? 'Up' : 'Down'} {UNITS[measure.unit].change(Math.abs(now - before), overview.currency)} {since}
    </p>
  );
}
