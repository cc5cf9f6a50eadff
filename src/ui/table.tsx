import type { ReactNode } from 'react';
import { Paged, type PagedQuery } from './paged.tsx';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
}

interface Props<Row> {
  caption: string;
  columns: Column<Row>[];
}

/** On a phone each row becomes a block of labelled lines, so nothing scrolls sideways. */
export function Table<Row extends { id: string }>({
  caption,
  columns,
  rows,
}: Props<Row> & { rows: Row[] }): ReactNode {
  return (
    <table className="w-full text-left text-[0.9375rem]">
      <caption className="sr-only">{caption}</caption>
      <thead className="max-md:sr-only">
        <tr>
          {columns.map(({ heading }) => (
            <th key={heading} scope="col" className="pr-4 pb-3 type-label whitespace-nowrap text-muted">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr
            key={row.id}
            className="border-t max-md:grid max-md:gap-1.5 max-md:py-4 max-md:first:border-0 max-md:first:pt-0 max-md:last:pb-0"
          >
            {columns.map(({ heading, cell }, index) => (
              <td
                key={heading}
                data-label={index > 0 ? heading : undefined}
                className="wrap-anywhere max-md:data-label:grid max-md:data-label:grid-cols-[6rem_1fr] max-md:data-label:before:text-muted max-md:data-label:before:content-[attr(data-label)] md:py-3.5 md:pr-4"
              >
                <div>{cell(row)}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A cell of two lines, the second quieter. */
export function TwoLines({ first, second }: { first: ReactNode; second: ReactNode }): ReactNode {
  return (
    <>
      <div className="font-semibold">{first}</div>
      <div className="text-sm text-muted">{second}</div>
    </>
  );
}

export function PagedTable<Row extends { id: string }>({
  query,
  empty,
  ...table
}: Props<Row> & { query: PagedQuery<Row>; empty: ReactNode }): ReactNode {
  return (
    <Paged query={query} empty={empty}>
      {(rows) => <Table {...table} rows={rows} />}
    </Paged>
  );
}
