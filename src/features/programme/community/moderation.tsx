import type { ReactNode } from 'react';
import { formatMoment } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { Paged } from '#ui/paged.tsx';
import { Board } from './board.tsx';
import { ModeratorContext } from './queries.ts';

async function judge(id: string, verdict: 'kept' | 'removed'): Promise<void> {
  await api('POST /api/admin/community/posts/{id}/verdict', { params: { id }, body: { verdict } });
}

export default function Moderation(): ReactNode {
  const reports = usePages('GET /api/admin/community/reports');
  return (
    <div className="grid items-start gap-5 xl:grid-cols-[1fr_20rem]">
      <Card title="Reports" className="xl:order-last">
        <Paged query={reports} empty={<p className="text-muted">Nothing has been reported.</p>}>
          {(rows) =>
            rows.map(({ id, postId, name, text, reason, createdAt }) => (
              <div key={id} className="grid gap-2 border-t pt-4 text-[0.9375rem] wrap-anywhere">
                <p>
                  <strong>{reason}</strong>{' '}
                  <span className="block text-sm text-muted">{formatMoment(createdAt)}</span>
                </p>
                <blockquote className="border-l-2 pl-3 whitespace-pre-wrap">
                  {text ? `${name}: ${text}` : <em>Its author has removed it.</em>}
                </blockquote>
                <div className="flex flex-wrap gap-2">
                  {text && (
                    <ActionButton pendingLabel="Removing..." onPress={() => judge(postId, 'removed')}>
                      Remove post
                    </ActionButton>
                  )}
                  <ActionButton
                    variant="secondary"
                    pendingLabel="Closing..."
                    onPress={() => judge(postId, 'kept')}
                  >
                    Dismiss report
                  </ActionButton>
                </div>
              </div>
            ))
          }
        </Paged>
      </Card>
      <ModeratorContext value={true}>
        <Board />
      </ModeratorContext>
    </div>
  );
}
