import { useState, type ReactNode } from 'react';
import { formatRate } from '#domain/members/billing/rate.ts';
import { formatMoney } from '#domain/money/money.ts';
import { paths } from '#domain/site/paths.ts';
import { StatusBadge } from '#features/members/public.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { SearchField } from '#ui/form/search-field.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';
import { CancelButton, nextBilling } from './cancel-subscription.tsx';

const COLUMNS: Column<Reply<'GET /api/admin/subscriptions'>['items'][number]>[] = [
  { heading: 'Customer', cell: ({ name, email }) => <TwoLines first={name} second={email} /> },
  { heading: 'Plan', cell: (row) => <TwoLines first={row.planName} second={formatRate(row)} /> },
  { heading: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
  { heading: 'Next Billing', cell: nextBilling },
  {
    heading: 'Value',
    cell: ({ monthlyValue, currency }) => (
      <span className="whitespace-nowrap">{formatMoney(monthlyValue, currency)} a month</span>
    ),
  },
  {
    heading: 'Actions',
    cell: (row) => (
      <div className="flex gap-2 wrap-normal">
        <ButtonLink variant="secondary" href={paths.adminUser(row.id)}>
          Manage
        </ButtonLink>
        <CancelButton member={row} subscription={row} />
      </div>
    ),
  },
];

export function SubscriptionsList(): ReactNode {
  const [search, setSearch] = useState<string>();
  const subscriptions = usePages('GET /api/admin/subscriptions', { query: { search } });
  const empty = search ? (
    <Empty title="No subscriptions match">Try less of the name or address.</Empty>
  ) : (
    <Empty title="No subscriptions yet">Members appear here once they check out through Stripe.</Empty>
  );
  return (
    <Card title="Subscriptions">
      <div className="mb-6 grid items-end gap-3 sm:grid-cols-[1fr_auto]">
        <SearchField label="Search subscriptions" placeholder="Name or email..." onSearch={setSearch} />
        <RefreshButton query={subscriptions} />
      </div>
      <PagedTable
        caption="Subscriptions, newest member first"
        columns={COLUMNS}
        query={subscriptions}
        empty={empty}
      />
    </Card>
  );
}
