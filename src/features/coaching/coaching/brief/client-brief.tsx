import type { ReactNode } from 'react';
import { formatDay } from '#domain/time/format.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Empty, Loaded } from '#ui/states.tsx';
import { BriefPage } from './brief-page.tsx';

export default function ClientBrief({ id, title }: { id: string; title?: string }): ReactNode {
  const query = useRead('GET /api/admin/clients/{id}/brief', { params: { id }, gcTime: 0 });
  return (
    <Loaded query={query}>
      {({ brief }) =>
        brief?.lines.length ? (
          <BriefPage {...brief} title={title ?? `Approved on ${formatDay(brief.at)}`} empty="" />
        ) : (
          <Empty title="No brief is approved">
            They are reminded of it before each session. It appears here once they have read and approved it.
          </Empty>
        )
      }
    </Loaded>
  );
}
