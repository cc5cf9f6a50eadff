import type { ReactNode } from 'react';
import { formatCount } from '#domain/text/counts.ts';
import { Card } from '#ui/card.tsx';
import { Bars } from '#ui/charts/bars.tsx';
import { Ranking, type Report } from './ranking.tsx';

export function Acquisition({ funnel, sources, magnets, articles }: Report): ReactNode {
  const steps = [
    { label: 'Visits', count: funnel.visits, tone: 'muted' },
    { label: 'New leads', count: funnel.leads, tone: 'mind' },
    { label: 'Trials', count: funnel.trials, tone: 'spirit' },
    { label: 'Paid', count: funnel.paid, tone: 'good' },
  ] as const;
  const most = Math.max(1, ...steps.map(({ count }) => count));
  const bars = steps.map(({ label, count, tone }, index) => {
    const before = steps[index - 1];
    // The steps are counted apart, so one can outnumber the step before it.
    const share =
      before && before.count > 0 && count <= before.count
        ? ` · ${Number(((100 * count) / before.count).toFixed(1))}% of ${before.label.toLowerCase()}`
        : '';
    return { label, tone, percent: (100 * count) / most, text: formatCount(count) + share };
  });
  return (
    <div className="grid gap-5 lg:grid-cols-3">
      <Card title="From visit to paid" className="lg:col-span-3">
        <Bars bars={bars} />
        <p className="mt-5 max-w-prose text-sm text-muted">
          Visits are those of people who allowed analytics, so there were more. Paid is how many of these
          trials have paid so far. People whom you added or imported are left out.
        </p>
      </Card>
      <Ranking
        title="Leads by source"
        rows={sources}
        empty="No new leads in these days. Add utm_source to the links that you share."
      />
      <Ranking
        title="Leads by magnet"
        rows={magnets}
        empty="No new lead began with a free resource in these days."
      />
      <Ranking
        title="Leads by article"
        rows={articles.map((row) => ({ ...row, label: row.label.replace('/blog/', '') }))}
        empty="No new lead began on an article in these days."
      />
    </div>
  );
}
