import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { reloadAndThrow } from '#lib/api/query-client.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Few } from '#ui/few.tsx';
import { Paged } from '#ui/paged.tsx';
import { Empty } from '#ui/states.tsx';

export function DraftList(): ReactNode {
  const drafts = usePages('GET /api/voice/drafts');
  return (
    <Paged
      query={drafts}
      empty={
        <Empty title="No drafts yet">
          Choose some entries under Write to start one. Only you can see your drafts.
        </Empty>
      }
    >
      {(rows) => (
        <Few first={6}>
          {rows.map(({ id, text, updatedAt }) => (
            <Card key={id}>
              <p className="line-clamp-3 max-w-prose wrap-anywhere">{text}</p>
              <div className="mt-4 flex flex-wrap items-center gap-2">
                <ButtonLink variant="secondary" href={paths.voiceDraft(id)}>
                  Open
                </ButtonLink>
                <ConfirmButton
                  label="Delete"
                  title="Delete this draft?"
                  confirm="Delete the draft"
                  variant="quiet"
                  onConfirm={() =>
                    api('DELETE /api/voice/drafts/{id}', { params: { id }, query: { updatedAt } }).catch(
                      reloadAndThrow,
                    )
                  }
                >
                  <p className="text-muted">The journal entries that it came from stay as they are.</p>
                </ConfirmButton>
                <span className="ml-auto text-sm text-muted">{formatDay(updatedAt)}</span>
              </div>
            </Card>
          ))}
        </Few>
      )}
    </Paged>
  );
}
