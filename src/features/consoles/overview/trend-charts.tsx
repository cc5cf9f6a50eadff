import { useState, type ReactNode } from 'react';
import { currencyName, formatMoney } from '#domain/money/money.ts';
import { formatCount } from '#domain/text/counts.ts';
import { Card } from '#ui/card.tsx';
import { LineChart } from '#ui/charts/line-chart.tsx';
import type { Overview } from './figure-cards.tsx';

/** The drawing code is fetched only once the charts are scrolled to. */
export function TrendCharts({ days, currency }: Pick<Overview, 'days' | 'currency'>): ReactNode {
  const [reached, setReached] = useState(false);

  function watch(placeholder: HTMLDivElement): () => void {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setReached(true);
    });
    observer.observe(placeholder);
    return () => observer.disconnect();
  }

  if (days.length < 2) return null;
  return reached ? (
    <Charts days={days} currency={currency} />
  ) : (
    <div ref={watch} className="h-92 rounded-card bg-wash" />
  );
}

function Charts({ days, currency }: Pick<Overview, 'days' | 'currency'>): ReactNode {
  const points = (figure: 'users' | 'paying' | 'revenue'): { date: string; value: number }[] =>
    days.map((day) => ({ date: day.date, value: day[figure] }));
  // With a lower top, the axis would count half a person or a fraction of a penny.
  const upTo = (figure: 'users' | 'revenue', least: number): [number, number] => [
    0,
    Math.max(least, ...days.map((day) => day[figure])),
  ];
  return (
    <div className="grid gap-5 md:grid-cols-2">
      <Card title="Revenue">
        <LineChart
          title={`Monthly revenue, in ${currencyName(currency)}`}
          format={(amount) => formatMoney(amount, currency)}
          range={upTo('revenue', 10_000)}
          series={[{ label: 'Revenue', tone: 'good', points: points('revenue') }]}
        />
      </Card>
      <Card title="Growth">
        <LineChart
          title="Number of members"
          range={upTo('users', 4)}
          format={formatCount}
          series={[
            { label: 'All', tone: 'mind', points: points('users') },
            { label: 'Paying', tone: 'good', dashes: '5 4', points: points('paying') },
          ]}
        />
      </Card>
    </div>
  );
}
