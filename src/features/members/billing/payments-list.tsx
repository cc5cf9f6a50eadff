import { useState, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Card } from '#ui/card.tsx';
import { Select } from '#ui/form/fields.tsx';
import { SearchField } from '#ui/form/search-field.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';
import { PAYMENT_COLUMNS, type Payment } from './payment-columns.tsx';

const SHOWN = [
  { value: 'all', label: 'All payments' },
  { value: 'refunds', label: 'Refunds' },
  { value: 'disputes', label: 'Disputes' },
];

function Payer({ memberId, payer, sale }: Payment): ReactNode {
  const href =
    sale?.kind === 'company' ? paths.adminCompany(sale.item) : memberId && paths.adminUser(memberId);
  // A buyer whose address is not proved yet has a name, and no account.
  if (!href)
    return payer ? (
      <TwoLines first={payer.name} second={payer.email} />
    ) : (
      <span className="text-muted">A deleted member</span>
    );
  const link = (
    <a href={href} className="link">
      {payer?.name || `Member ${memberId?.slice(0, 8)}`}
    </a>
  );
  return <TwoLines first={link} second={payer?.email} />;
}

const COLUMNS: Column<Payment>[] = [
  { heading: 'Customer', cell: (payment) => <Payer {...payment} /> },
  ...PAYMENT_COLUMNS,
];

export function PaymentsList(): ReactNode {
  const [search, setSearch] = useState<string>();
  const [show, setShow] = useState<'all' | 'refunds' | 'disputes'>(() =>
    new URLSearchParams(location.search).get('show') === 'disputes' ? 'disputes' : 'all',
  );
  const payments = usePages('GET /api/admin/payments', { query: { search, show } });
  const empty =
    search || show !== 'all' ? (
      <Empty title="No payments match">Try less of the name or address, or show all payments.</Empty>
    ) : (
      <Empty title="No payments yet">Each appears here as Stripe takes it.</Empty>
    );
  return (
    <Card title="Payments and refunds">
      <div className="mb-6 grid items-end gap-3 sm:grid-cols-[1fr_12rem_auto]">
        <SearchField label="Search payments" placeholder="Name or email..." onSearch={setSearch} />
        <Select
          name="show"
          label="Show"
          options={SHOWN}
          defaultValue={show}
          onChange={({ target }) => setShow(target.value as typeof show)}
        />
        <RefreshButton query={payments} />
      </div>
      <PagedTable caption="Payments, newest first" columns={COLUMNS} query={payments} empty={empty} />
    </Card>
  );
}
