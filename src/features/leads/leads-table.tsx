import type { ReactNode } from 'react';
import { formatMoment } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages, type Pages } from '#lib/api/use-pages.ts';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';

type Page = Reply<'GET /api/admin/leads'>;

export function useLeads(limit?: number): Pages<Page> {
  return usePages(['leads', limit], (cursor) => api('GET /api/admin/leads', { query: { cursor, limit } }));
}

const COLUMNS: Column<Page['items'][number]>[] = [
  {
    heading: 'Lead',
    cell: ({ details, email }) => (
      <TwoLines first={[details.firstName, details.lastName].filter(Boolean).join(' ')} second={email} />
    ),
  },
  { heading: 'Work', cell: ({ details }) => [details.role, details.company].filter(Boolean).join(', ') },
  { heading: 'Latest', cell: ({ latest }) => latest },
  { heading: 'Source', cell: ({ origin }) => [origin.source, origin.campaign].filter(Boolean).join(', ') },
  { heading: 'Arrived', cell: ({ createdAt }) => formatMoment(createdAt) },
];

export function LeadsTable({ leads }: { leads: Pages<Page> }): ReactNode {
  const empty = (
    <Empty title="No leads yet">Share your home page. Anyone who asks for a download appears here.</Empty>
  );
  return <PagedTable caption="Leads, newest first" columns={COLUMNS} query={leads} empty={empty} />;
}
