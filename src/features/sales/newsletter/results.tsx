import type { ReactNode } from 'react';
import { formatSums } from '#domain/money/money.ts';
import { formatCount } from '#domain/text/counts.ts';
import type { Reply } from '#lib/api/types.ts';
import { Table, TwoLines, type Column } from '#ui/table.tsx';

type Shown = Reply<'GET /api/admin/broadcasts/{id}'>['results'];

const LINK_COLUMNS: Column<Shown['links'][number]>[] = [
  { heading: 'Link', cell: ({ label, url }) => <TwoLines first={label || 'A picture'} second={url} /> },
  { heading: 'People', cell: ({ clicked }) => formatCount(clicked) },
];

export function Results({ results }: { results: Shown }): ReactNode {
  const { sent, delivered, bounced, complained, unsubscribed, clicked, links, trials, revenue } = results;
  const figures = {
    Sent: formatCount(sent),
    Delivered: delivered > 0 ? formatCount(delivered) : '–',
    Bounced: formatCount(bounced),
    Complained: formatCount(complained),
    Clicked: formatCount(clicked),
    Unsubscribed: formatCount(unsubscribed),
    Trials: formatCount(trials),
    Revenue: formatSums(revenue),
  };
  return (
    <div className="grid gap-6">
      <dl className="grid grid-cols-2 gap-x-6 gap-y-4 sm:grid-cols-4">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt className="text-sm text-muted">{label}</dt>
            <dd className="font-serif text-3xl tracking-tight">{figure}</dd>
          </div>
        ))}
      </dl>
      {links.length > 0 && <Table caption="Clicks by link" columns={LINK_COLUMNS} rows={links} />}
    </div>
  );
}

export function HowResultsAreCounted(): ReactNode {
  return (
    <p className="max-w-prose text-sm text-muted">
      Deliveries, complaints and later bounces come from your email service’s webhook. Opens are not tracked.
      A click shows after a few minutes, unless it looks like a scanner’s. A trial or a first payment counts
      for the last email clicked in the 14 days before it, or else the last sent in 7.
    </p>
  );
}
