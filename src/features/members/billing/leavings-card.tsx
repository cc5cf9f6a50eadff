import type { ReactNode } from 'react';
import { REASONS } from '#domain/members/billing/reasons.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Card } from '#ui/card.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';

const COLUMNS: Column<Reply<'GET /api/admin/leavings'>['items'][number]>[] = [
  {
    heading: 'Member',
    cell: ({ memberId, name, planName }) => (
      <TwoLines
        first={
          memberId ? (
            <a href={paths.adminUser(memberId)} className="link">
              {name || 'A member'}
            </a>
          ) : (
            'A deleted member'
          )
        }
        second={planName}
      />
    ),
  },
  {
    heading: 'Choice',
    cell: ({ pausedUntil, at }) => (
      <TwoLines
        first={pausedUntil ? `Paused until ${formatDay(pausedUntil)}` : spell`Cancelled`}
        second={`On ${formatDay(at)}`}
      />
    ),
  },
  {
    heading: 'Reason',
    cell: ({ reason, comment }) => (
      <div className="max-w-md">
        {reason ? REASONS[reason] : !comment && <span className="text-muted">None given</span>}
        <p className="text-sm whitespace-pre-wrap text-muted">{comment}</p>
      </div>
    ),
  },
];

export function LeavingsCard(): ReactNode {
  return (
    <Card title="Why members pause or leave">
      <PagedTable
        caption="Pauses and cancellations, newest first"
        columns={COLUMNS}
        query={usePages('GET /api/admin/leavings', { query: { limit: 10 } })}
        empty={
          <p className="text-muted">{spell`Nobody has paused or cancelled. Their reasons will show here.`}</p>
        }
      />
    </Card>
  );
}
