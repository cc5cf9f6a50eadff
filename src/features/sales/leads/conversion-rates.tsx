import { type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatCount } from '#domain/text/counts.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { Loaded } from '#ui/states.tsx';
import { Table, type Column } from '#ui/table.tsx';

type Conversion = Reply<'GET /api/admin/lead-conversion'>;

export function useConversion(): UseQueryResult<Conversion> {
  return useRead('GET /api/admin/lead-conversion');
}

const COLUMNS: Column<Conversion['magnets'][number]>[] = [
  { heading: 'Name', cell: ({ name }) => <span className="block font-semibold md:w-80">{name}</span> },
  { heading: 'Views', cell: ({ views }) => formatCount(views) },
  { heading: 'Captures', cell: ({ captures }) => formatCount(captures) },
  {
    heading: 'Rate',
    cell: ({ conversionRate }) => (conversionRate === null ? 'No views yet' : `${conversionRate}%`),
  },
];

export function ConversionRates({ query }: { query: UseQueryResult<Conversion> }): ReactNode {
  return (
    <Loaded query={query}>
      {({ magnets, strategies }) => (
        <div className="grid gap-5">
          <Card title="Lead magnets" aside="A view is the form being shown. All time.">
            <Table caption="Conversion by lead magnet" columns={COLUMNS} rows={magnets} />
          </Card>
          <Card title="Popups" aside="Set in content/capture.yaml">
            <Table caption="Conversion by popup" columns={COLUMNS} rows={strategies} />
          </Card>
        </div>
      )}
    </Loaded>
  );
}
