import type { ReactNode } from 'react';
import { formatMoney } from '#domain/money/money.ts';
import { plural } from '#domain/text/counts.ts';
import type { Reply } from '#lib/api/types.ts';
import { Card } from '#ui/card.tsx';
import { Figures } from '#ui/figures.tsx';
import { Fold } from '#ui/fold.tsx';
import { Table, TwoLines, type Column } from '#ui/table.tsx';

type Books = Reply<'GET /api/admin/books'>['ledgers'][number];
type Row = Books['byItem'][number];

/** One currency's books. `suffix` tells it from another's. */
export function Ledger({ books, suffix }: { books: Books; suffix: string }): ReactNode {
  const { currency, total, recurring, oneOff, byItem, byCompany, byCoach } = books;
  const money = (amount: number): string => formatMoney(amount, currency);
  const sum = (
    heading: string,
    field: 'recurring' | 'oneOff' | 'refunded' | 'disputed' | 'kept',
  ): Column<Row> => ({
    heading,
    cell: (row) => (
      <span className={`whitespace-nowrap tabular-nums ${row[field] === 0 ? 'text-muted' : ''}`}>
        {money(row[field])}
      </span>
    ),
  });
  const columns = (heading: string): Column<Row>[] => [
    { heading, cell: ({ name, payments }) => <TwoLines first={name} second={plural(payments, 'payment')} /> },
    sum('Kept', 'kept'),
    sum('Recurring', 'recurring'),
    sum('One-off', 'oneOff'),
    sum('Refunded', 'refunded'),
    sum('Disputed', 'disputed'),
  ];
  const lists = [
    { title: 'By offer or plan', heading: 'For', rows: byItem },
    { title: 'By company', heading: 'Company', rows: byCompany },
    { title: 'By coach', heading: 'Coach', rows: byCoach },
  ];
  return (
    <>
      <Card title={`Revenue${suffix}`}>
        <Figures
          figures={{
            'Kept in all': money(total.kept),
            Recurring: money(recurring.kept),
            'One-off': money(oneOff.kept),
          }}
        />
        <p className="mt-5 border-t pt-4 text-[0.9375rem] text-muted">
          {money(total.paid)} came in {plural(total.payments, 'payment')}.{' '}
          {total.refunded > 0 && `Refunds have taken ${money(total.refunded)} of it. `}
          {total.disputed > 0 && `Banks hold or have taken back ${money(total.disputed)} in disputes.`}
          {total.kept === total.paid && 'None of it is refunded or disputed.'}
        </p>
      </Card>
      {lists
        .filter(({ rows }) => rows.length > 0)
        .map(({ title, heading, rows }) => (
          <Fold key={title} title={title + suffix} className="md:[&_table]:table-fixed md:[&_th]:first:w-1/3">
            <Table caption={title} columns={columns(heading)} rows={rows} />
          </Fold>
        ))}
    </>
  );
}
