import type { ReactNode } from 'react';
import { formatDay, formatMoment } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages, type Pages } from '#lib/api/use-pages.ts';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';
import { StatusBadge } from '../account/public.ts';

type Page = Reply<'GET /api/admin/users'>;

export function useUsers(limit?: number): Pages<Page> {
  return usePages(['users', limit], (cursor) => api('GET /api/admin/users', { query: { cursor, limit } }));
}

const COLUMNS: Column<Page['items'][number]>[] = [
  {
    heading: 'User',
    cell: ({ id, name, email }) => <TwoLines first={name} second={`${email} · ${id.slice(0, 8)}`} />,
  },
  { heading: 'Status', cell: ({ membership }) => <StatusBadge status={membership.status} /> },
  { heading: 'Plan', cell: ({ membership }) => membership.planName },
  { heading: 'Joined', cell: ({ createdAt }) => formatDay(createdAt) },
  { heading: 'Last Active', cell: ({ lastActiveAt }) => formatMoment(lastActiveAt) },
];

export function UsersTable({ users }: { users: Pages<Page> }): ReactNode {
  const empty = (
    <Empty title="No members yet">Share your pricing page. Anyone who starts a trial appears here.</Empty>
  );
  return <PagedTable caption="Members, newest first" columns={COLUMNS} query={users} empty={empty} />;
}
