import { levelTrend, type Trend } from '#domain/consoles/overview/trend.ts';
import { currencyName, formatMoney } from '#domain/money/money.ts';
import { formatCount } from '#domain/text/counts.ts';
import type { Overview, Revenue, Trends } from './replies.ts';

/** One line that can be charted. */
export interface Measure {
  name: string;
  /** The chart's caption, which gives the unit. */
  title: string;
  trend: Trend<number | null>;
  format: (value: number) => string;
  /** With a lower top, the axis would count half a person or a fraction of a penny. */
  leastTop: number;
  note: string;
}

export interface Subject {
  name: string;
  /** What the first measure's figure is, in a word or two. */
  unit: string;
  measures: [Measure, ...Measure[]];
  /** The measures as steps that lead from one to the next. */
  steps?: Measure[];
}

function counting(name: string, title: string, trend: Measure['trend'], note: string): Measure {
  return { name, title, trend, note, format: formatCount, leastTop: 4 };
}

function inMoney(currency: string): Pick<Measure, 'format' | 'leastTop'> {
  return { format: (amount) => formatMoney(amount, currency), leastTop: 10_000 };
}

function running(name: string, trend: Trend, note: string): Measure {
  return counting(name, `${name}, added up since the period began`, trend, note);
}

function revenueMeasure({ currency, kept, returned }: Revenue): Measure {
  const money = inMoney(currency);
  return {
    ...money,
    name: 'Charged',
    title: `Revenue in ${currencyName(currency)}, added up since the period began`,
    trend: kept,
    note: `What Stripe charged, less ${money.format(returned.now)} of refunds and disputes (${money.format(returned.before)} in the period before). Each comes off the day of its payment.`,
  };
}

function funnelSubject({ visits, leads, signUps, firstPayments }: Trends['funnel']): Subject {
  const paid = running(
    'First payments',
    firstPayments,
    'Members who signed up by themselves, on the day that they first paid. Each step is counted apart.',
  );
  const earlier = [
    running('Visits', visits, 'Only people who allowed analytics are counted, so there were more.'),
    running('New leads', leads, 'Counted once an hour. People whom you imported are left out.'),
    running('Sign-ups', signUps, 'New accounts. People whom you added are left out.'),
  ];
  return { name: 'Funnel', unit: 'first payments', measures: [paid], steps: [...earlier, paid] };
}

export function subjectsOf(overview: Overview, trends: Trends, revenue: Revenue): [Subject, ...Subject[]] {
  const days = new Map(overview.days.map((day) => [day.date, day]));
  const period = { today: overview.days.at(-1)?.date ?? trends.today, days: overview.periodDays };
  const level = (figure: 'users' | 'paying' | 'revenue'): Measure['trend'] =>
    levelTrend(period, (date) => days.get(date)?.[figure] ?? null);
  const recurring = {
    ...inMoney(overview.currency),
    name: 'Recurring',
    title: `Monthly revenue, in ${currencyName(overview.currency)}`,
    trend: level('revenue'),
    note: 'What the subscriptions that were active on each day bring in a month.',
  };
  return [
    {
      name: 'Revenue',
      unit: 'after refunds',
      measures: [revenueMeasure(revenue), ...(revenue.currency === overview.currency ? [recurring] : [])],
    },
    {
      name: 'Members',
      unit: 'in all',
      measures: [
        counting('All', 'Number of members', level('users'), 'Every member, paying or not, day by day.'),
        counting('Paying', 'Number of paying members', level('paying'), 'Trials and gifts are left out.'),
      ],
    },
    {
      name: 'Trials',
      unit: 'started',
      measures: [running('Trials started', trends.trials, 'Trials that you gave to people are counted too.')],
    },
    funnelSubject(trends.funnel),
  ];
}
