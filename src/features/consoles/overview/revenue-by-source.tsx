import type { ReactNode } from 'react';
import { formatMoney } from '#domain/money/money.ts';
import { plural } from '#domain/text/counts.ts';
import { Card } from '#ui/card.tsx';
import { Bars } from '#ui/charts/bars.tsx';
import { Change } from './change.tsx';
import type { Revenue } from './replies.ts';

const NAMED = 6;

export function RevenueBySource({ currency, sources, kept }: Revenue): ReactNode {
  const format = (amount: number): string => formatMoney(amount, currency);
  const known = sources.filter(({ source }) => source);
  const rest = known.slice(NAMED);
  const sum = (which: 'now' | 'before'): number => rest.reduce((total, one) => total + one[which], 0);
  const rows = [
    ...known.slice(0, NAMED),
    ...(rest.length > 0
      ? [{ source: plural(rest.length, 'other source'), now: sum('now'), before: sum('before') }]
      : []),
    ...sources.filter(({ source }) => !source),
  ];
  const bars = rows.map(({ source, now, before }) => ({
    label: source ?? 'Not known',
    tone: source ? ('mind' as const) : ('muted' as const),
    percent: (100 * now) / Math.max(1, kept.now),
    text: (
      <>
        <span className="mr-1 font-semibold text-ink">{format(now)}</span>{' '}
        <Change now={now} before={before} format={format} />
      </>
    ),
  }));
  return (
    <Card title="Revenue by source" className="wrap-anywhere lg:col-span-2">
      {bars.length > 0 ? <Bars bars={bars} /> : <p>No revenue in this period or the one before.</p>}
      <p className="mt-5 text-sm text-muted">
        The link that first brought each member. End the links that you share with a tag such as
        ?utm_source=linkedin, and less will be “Not known”.
      </p>
    </Card>
  );
}
