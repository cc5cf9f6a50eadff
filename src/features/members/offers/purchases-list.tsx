import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { useTab } from '#lib/use-tab.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { standingOf } from './standing.ts';

type Purchase = Reply<'GET /api/admin/purchases'>['items'][number];

const VIEWS = {
  all: ['All', 'Nothing has been bought yet.'],
  owing: ['Owing', 'Nobody is behind with their payments.'],
  unclaimed: ['Waiting', 'No purchase is waiting for its buyer to confirm their address.'],
} as const;

function Standing(purchase: Purchase): ReactNode {
  const { tone, label, text } = standingOf(purchase);
  return (
    <div className="grid justify-items-start gap-1">
      <Badge tone={tone}>{label}</Badge>
      <span className="text-sm text-muted">{text}</span>
    </div>
  );
}

function Actions({ id, name, buyer, running, memberId }: Purchase): ReactNode {
  if (!running)
    return (
      <a href={memberId ? paths.adminUser(memberId) : paths.adminPayments} className="link">
        {memberId ? 'Open their page' : 'Open Payments'}
      </a>
    );
  return (
    <ConfirmButton
      label="Stop payments"
      onConfirm={() => api('DELETE /api/admin/purchases/{id}/instalments', { params: { id } })}
    >
      <p>
        Nothing more is taken from {buyer.name} for {name}, and nothing is refunded. They keep the share of
        the sessions and months that is paid for, and a course closes. It cannot be undone.
      </p>
    </ConfirmButton>
  );
}

const COLUMNS: Column<Purchase>[] = [
  {
    heading: 'Buyer',
    cell: ({ buyer, memberId }) => (
      <TwoLines first={buyer.name} second={memberId ? buyer.email : `${buyer.email}, not yet confirmed`} />
    ),
  },
  { heading: 'Bought', cell: ({ name, paidAt }) => <TwoLines first={name} second={formatDay(paidAt)} /> },
  { heading: 'Status', cell: (purchase) => <Standing {...purchase} /> },
  { heading: 'Actions', cell: (purchase) => <Actions {...purchase} /> },
];

export function PurchasesList(): ReactNode {
  const ids = ['all', 'owing', 'unclaimed'] as const;
  const [show, setShow] = useTab(ids);
  const purchases = usePages('GET /api/admin/purchases', { query: { show } });
  const table = (
    <PagedTable
      caption="Purchases"
      columns={COLUMNS}
      query={purchases}
      empty={<p className="text-muted">{VIEWS[show][1]}</p>}
    />
  );
  return (
    <Card title="Purchases">
      <Tabs
        label="Which purchases"
        selected={show}
        onSelect={setShow}
        tabs={ids.map((id) => ({ id, label: VIEWS[id][0], panel: id === show && table }))}
      />
    </Card>
  );
}
