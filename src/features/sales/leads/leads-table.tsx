import type { ReactNode } from 'react';
import { fullName } from '#domain/sales/leads/lead-fields.ts';
import type { Consent } from '#domain/sales/leads/consent.ts';
import type { Stage } from '#domain/sales/leads/score.ts';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages, type Pages } from '#lib/api/use-pages.ts';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';
import { ScoreBadge } from './score-badge.tsx';

type Page = Reply<'GET /api/admin/leads'>;

export function useLeads(query: {
  limit?: number;
  search?: string;
  stage?: Stage;
  consent?: Consent;
  tag?: string;
}): Pages<Page> {
  return usePages('GET /api/admin/leads', { query });
}

const COLUMNS: Column<Page['items'][number]>[] = [
  {
    heading: 'Lead',
    cell: ({ id, details, email }) => (
      <TwoLines
        first={
          <a href={paths.adminLead(id)} className="link">
            {fullName(details) || email}
          </a>
        }
        second={fullName(details) && email}
      />
    ),
  },
  { heading: 'Work', cell: ({ details }) => [details.role, details.company].filter(Boolean).join(', ') },
  {
    heading: 'Latest',
    cell: ({ latest, lastSeenAt }) => (
      <TwoLines first={<span className="font-normal">{latest}</span>} second={formatMoment(lastSeenAt)} />
    ),
  },
  {
    heading: 'Source',
    cell: ({ origin }) => (
      <span className="wrap-break-word">{[origin.source, origin.campaign].filter(Boolean).join(', ')}</span>
    ),
  },
  { heading: 'Score', cell: ({ score }) => <ScoreBadge score={score} /> },
];

export function LeadsTable({ leads, narrowed }: { leads: Pages<Page>; narrowed?: boolean }): ReactNode {
  const empty = narrowed ? (
    <Empty title="No match">Try less of the address or name, or show everybody.</Empty>
  ) : (
    <Empty title="No leads yet">Share your home page. Anyone who sends a form appears here.</Empty>
  );
  return (
    <PagedTable
      caption="Leads, the most recently active first"
      columns={COLUMNS}
      query={leads}
      empty={empty}
    />
  );
}
