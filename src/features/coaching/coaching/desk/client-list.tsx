import { useState, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { StatusBadge } from '#features/members/public.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Card } from '#ui/card.tsx';
import { SearchField } from '#ui/form/search-field.tsx';
import { PagedTable, TwoLines } from '#ui/table.tsx';

export function ClientList(): ReactNode {
  const [search, setSearch] = useState<string>();
  const clients = usePages('GET /api/admin/clients', { query: { search } });
  return (
    <Card title="Your clients">
      <div className="mb-5 max-w-sm">
        <SearchField label="Search" placeholder="Any part of a name or email" onSearch={setSearch} />
      </div>
      <PagedTable
        caption="Your clients"
        query={clients}
        empty={
          <p className="text-muted">
            {search
              ? 'No client of yours matches that.'
              : 'Nobody is assigned to you yet. An admin assigns members under Users.'}
          </p>
        }
        columns={[
          {
            heading: 'Client',
            cell: ({ id, name, email }) => (
              <TwoLines
                first={
                  <a href={paths.adminClient(id)} className="link">
                    {name}
                  </a>
                }
                second={email}
              />
            ),
          },
          { heading: 'Plan', cell: ({ membership }) => membership.planName },
          { heading: 'Status', cell: ({ membership }) => <StatusBadge {...membership} /> },
          { heading: 'Last active', cell: ({ lastActiveAt }) => formatDay(lastActiveAt) },
        ]}
      />
    </Card>
  );
}
