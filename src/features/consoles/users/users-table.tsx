import type { ReactNode } from 'react';
import type { MembershipStatus } from '#domain/members/billing/membership.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDay, formatMoment } from '#domain/time/format.ts';
import { StatusBadge } from '#features/members/public.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages, type Pages } from '#lib/api/use-pages.ts';
import { Badge } from '#ui/badge.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';
import { EditUserButton } from './edit-user.tsx';

type Page = Reply<'GET /api/admin/users'>;
type Row = Page['items'][number];

export function useUsers(query: { limit?: number; search?: string; status?: MembershipStatus }): Pages<Page> {
  return usePages('GET /api/admin/users', { query });
}

export function UserStatus({ membership, suspended }: Pick<Row, 'membership' | 'suspended'>): ReactNode {
  return (
    <span className="flex flex-wrap gap-1">
      <StatusBadge {...membership} />
      {suspended && <Badge tone="bad">Suspended</Badge>}
    </span>
  );
}

const COLUMNS: Column<Row>[] = [
  {
    heading: 'User',
    cell: ({ id, name, email }) => <TwoLines first={name} second={`${email} · ${id.slice(0, 8)}`} />,
  },
  { heading: 'Status', cell: (user) => <UserStatus {...user} /> },
  {
    heading: 'Plan',
    cell: ({ membership }) => <span className="md:whitespace-nowrap">{membership.planName}</span>,
  },
  { heading: 'Joined', cell: ({ createdAt }) => formatDay(createdAt) },
  { heading: 'Last Active', cell: ({ lastActiveAt }) => formatMoment(lastActiveAt) },
  {
    heading: 'Actions',
    cell: ({ id }) => (
      <div className="flex gap-2 wrap-normal">
        <ButtonLink variant="secondary" href={paths.adminUser(id)}>
          View
        </ButtonLink>
        <EditUserButton id={id} />
      </div>
    ),
  },
];

export function UsersTable({ users, narrowed }: { users: Pages<Page>; narrowed?: boolean }): ReactNode {
  const empty = narrowed ? (
    <Empty title="No users match">Try less of the name or address, or another status.</Empty>
  ) : (
    <Empty title="No members yet">Share your pricing page. Anyone who starts a trial appears here.</Empty>
  );
  return <PagedTable caption="Members, newest first" columns={COLUMNS} query={users} empty={empty} />;
}
