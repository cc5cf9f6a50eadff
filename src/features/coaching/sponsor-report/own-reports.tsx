import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { LinkList } from '#ui/link-list.tsx';

export function OwnReports(): ReactNode {
  const { seats = [] } = useRead('GET /api/companies').data ?? {};
  if (seats.length === 0) return null;
  const links = seats.map(({ id, company, goals, progress, suggestion }) => {
    const shown =
      goals || progress ? 'Your attendance, and the words that you approved' : 'Your attendance only';
    return {
      label: company,
      note: suggestion ? 'Your coach’s draft is waiting for you' : shown,
      href: `${paths.engagement}?report=${id}`,
    };
  });
  return (
    <Card title="Your sponsor’s report">
      <LinkList links={links} />
    </Card>
  );
}
