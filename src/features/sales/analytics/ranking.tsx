import type { ReactNode } from 'react';
import { formatCount } from '#domain/text/counts.ts';
import type { Reply } from '#lib/api/types.ts';
import { Card } from '#ui/card.tsx';
import { Bars } from '#ui/charts/bars.tsx';

export type Report = Reply<'GET /api/admin/analytics'>;

export function Ranking({
  title,
  rows,
  empty,
}: {
  title: string;
  rows: Report['sources'];
  empty: string;
}): ReactNode {
  const most = Math.max(...rows.map(({ count }) => count));
  return (
    <Card title={title} className="wrap-anywhere">
      {rows.length === 0 ? (
        <p className="text-muted">{empty}</p>
      ) : (
        <Bars
          bars={rows.map(({ label, count }) => ({
            label,
            percent: (100 * count) / most,
            text: formatCount(count),
          }))}
        />
      )}
    </Card>
  );
}
