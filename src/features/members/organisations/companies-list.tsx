import { lazy, useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { STANDINGS } from '#domain/members/organisations/labels.ts';
import { paths } from '#domain/site/paths.ts';
import { formatCount } from '#domain/text/counts.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { SearchField } from '#ui/form/search-field.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';

const CompanyForm = lazy(() => import('./company-form.tsx'));

const COLUMNS: Column<Reply<'GET /api/admin/companies'>['items'][number]>[] = [
  {
    heading: 'Company',
    cell: ({ id, name, billingEmail }) => (
      <TwoLines
        first={
          <a href={paths.adminCompany(id)} className="link">
            {name}
          </a>
        }
        second={billingEmail}
      />
    ),
  },
  { heading: 'Seats', cell: ({ summary }) => formatCount(summary.seats) },
  {
    heading: 'Invoices',
    cell: ({ summary: { owes } }) =>
      owes ? (
        <Badge tone={owes === 'overdue' ? 'bad' : 'caution'}>{STANDINGS[owes]}</Badge>
      ) : (
        <span className="text-muted">Nothing owed</span>
      ),
  },
  { heading: 'Added', cell: ({ createdAt }) => formatDay(createdAt) },
];

export default function CompaniesList(): ReactNode {
  const [search, setSearch] = useState<string>();
  const [, navigate] = useLocation();
  const companies = usePages('GET /api/admin/companies', { query: { search } });
  const add = (
    <DialogButton label="Add company" variant="primary">
      {() => <CompanyForm onSaved={(id) => navigate(paths.adminCompany(id))} />}
    </DialogButton>
  );
  const empty = search ? (
    <Empty title="No companies match">Try less of the name or address.</Empty>
  ) : (
    <Empty title="No companies yet">
      Add one, sell it seats, and name the sponsor who will invite its people.
    </Empty>
  );
  return (
    <>
      <ScreenHeader title="Companies" actions={add} />
      <Card>
        <div className="mb-6 max-w-md">
          <SearchField label="Search companies" placeholder="Name or billing email..." onSearch={setSearch} />
        </div>
        <PagedTable caption="Companies, newest first" columns={COLUMNS} query={companies} empty={empty} />
      </Card>
    </>
  );
}
