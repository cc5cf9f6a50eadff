import type { ReactNode } from 'react';
import type { Party } from '#domain/coaching/agreements/parties.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Fold } from '#ui/fold.tsx';
import { LinkList, type Listed } from '#ui/link-list.tsx';
import { Paged } from '#ui/paged.tsx';

type Row = Reply<'GET /api/agreements'>['agreements'][number];

/** `here` ends in `?` or `&`. Those that wait for the reader come first. */
function linksTo(rows: Row[], reader: Party, here: string): Listed[] {
  const isTheirs = (row: Row): boolean => row.waitsFor.includes(reader);
  return [...rows.filter(isTheirs), ...rows.filter((row) => !isTheirs(row))].map((row) => {
    const { id, title, signatures, waitsFor } = row;
    const others = waitsFor.length > 0 && `Waiting for the ${waitsFor.join(' and the ')}`;
    return {
      label: reader === 'sponsor' ? `${signatures[0]?.name}: ${title}` : title,
      note: isTheirs(row)
        ? 'Waiting for your signature'
        : others || `Signed on ${formatDay(signatures.at(-1)?.at ?? '')}`,
      href: `${here}agreement=${id}`,
    };
  });
}

function Agreements({
  rows,
  reader,
  children,
}: {
  rows: Row[];
  reader: Party;
  children: ReactNode;
}): ReactNode {
  const waiting = rows.filter(({ waitsFor }) => waitsFor.includes(reader)).length;
  return (
    <Fold title="Agreements" aside={waiting > 0 && `${waiting} to sign`} open={waiting > 0 || undefined}>
      {children}
    </Fold>
  );
}

function Signed({ rows = [], reader, here }: { rows?: Row[]; reader: Party; here: string }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Agreements rows={rows} reader={reader}>
      <LinkList links={linksTo(rows, reader, here)} />
    </Agreements>
  );
}

export function OwnAgreements(): ReactNode {
  const { data } = useRead('GET /api/agreements');
  return <Signed rows={data?.agreements} reader="client" here={`${paths.engagement}?`} />;
}

export function ClientAgreements({ id }: { id: string }): ReactNode {
  const { data } = useRead('GET /api/admin/clients/{id}/agreements', { params: { id }, gcTime: 0 });
  return <Signed rows={data?.agreements} reader="coach" here={`${paths.adminClient(id, 'engagement')}&`} />;
}

export function SponsoredAgreements({ companyId: id }: { companyId: string }): ReactNode {
  const query = usePages('GET /api/sponsor/companies/{id}/agreements', { params: { id } });
  const all = query.data?.pages.flatMap(({ items }) => items) ?? [];
  if (all.length === 0 && !query.hasNextPage && !query.error) return null;
  return (
    <Agreements rows={all} reader="sponsor">
      <Paged query={query} empty={null}>
        {(rows) => <LinkList links={linksTo(rows, 'sponsor', `${paths.sponsorOf(id)}&`)} />}
      </Paged>
    </Agreements>
  );
}
