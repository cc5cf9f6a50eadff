import { type ReactNode } from 'react';
import { formatDate } from '#domain/time/format.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Card } from '#ui/card.tsx';
import { Paged } from '#ui/paged.tsx';
import { Empty } from '#ui/states.tsx';

export function SharedWriting({ id }: { id: string }): ReactNode {
  // What the member takes back must not linger in this browser.
  const shared = usePages('GET /api/admin/clients/{id}/shared', { params: { id }, gcTime: 0 });
  return (
    <Paged
      query={shared}
      empty={
        <Empty title="No writing is shared">
          Their journal and practice responses are private. They can share them with you one at a time.
        </Empty>
      }
    >
      {(entries) =>
        entries.map(({ id: key, date, passages }) => (
          <Card key={key}>
            <h2 className="type-heading">{formatDate(date)}</h2>
            {passages.map(({ label, text }) => (
              <div key={label} className="mt-3 max-w-prose">
                <h3 className="type-label text-muted">{label}</h3>
                <p className="wrap-anywhere whitespace-pre-wrap">{text}</p>
              </div>
            ))}
          </Card>
        ))
      }
    </Paged>
  );
}
