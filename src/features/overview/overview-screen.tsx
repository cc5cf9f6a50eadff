import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { Card } from '#ui/card.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { LeadsTable, useLeads } from '../leads/public.ts';
import { UsersTable, useUsers } from '../users/public.ts';

const NEWEST = 5;

export default function OverviewScreen(): ReactNode {
  const totals = useQuery({ queryKey: ['overview'], queryFn: () => api('GET /api/admin/overview') });
  const users = useUsers(NEWEST);
  const leads = useLeads(NEWEST);
  const queries = [totals, users, leads];
  const all = {
    isFetching: queries.some((query) => query.isFetching),
    refetch: () => queries.map((query) => query.refetch()),
  };

  return (
    <>
      <ScreenHeader title="Overview" actions={<RefreshButton query={all} />} />
      <Loaded query={totals}>
        {({ totalUsers, totalLeads }) => (
          <div className="grid gap-5">
            <div className="grid grid-cols-2 gap-5">
              <Total label="Total Users" value={totalUsers} href={paths.adminUsers} />
              <Total label="Total Leads" value={totalLeads} href={paths.adminLeads} />
            </div>
            <Card title="Newest members">
              <UsersTable users={users} />
            </Card>
            <Card title="Newest leads">
              <LeadsTable leads={leads} />
            </Card>
          </div>
        )}
      </Loaded>
    </>
  );
}

function Total({ label, value, href }: { label: string; value: number; href: string }): ReactNode {
  return (
    <a
      href={href}
      className="grid gap-3 rounded-card border bg-surface p-5 transition hover:border-edge sm:p-6"
    >
      <span className="type-label text-muted">{label}</span>
      <span className="type-figure">{value.toLocaleString('en-GB')}</span>
    </a>
  );
}
