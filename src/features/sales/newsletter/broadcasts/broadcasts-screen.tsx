import { lazy, Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Paged } from '#ui/paged.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loading } from '#ui/states.tsx';
import { isMoving, progressOf, REFRESH_EVERY, StatusBadge } from './status.tsx';

const BroadcastPage = lazy(() => import('./broadcast-page.tsx'));

export default function BroadcastsScreen(): ReactNode {
  const [query] = useSearchParams();
  const id = query.get('id') ?? undefined;
  if (!id && !query.has('write')) return <AllBroadcasts />;
  return (
    <Suspense fallback={<Loading />}>
      <BroadcastPage key={id} id={id} />
    </Suspense>
  );
}

function AllBroadcasts(): ReactNode {
  const broadcasts = usePages('GET /api/admin/broadcasts', {
    refetchInterval: ({ state }) =>
      state.data?.pages.some(({ items }) => items.some(isMoving)) ? REFRESH_EVERY : false,
  });
  return (
    <>
      <ScreenHeader
        title="Broadcasts"
        actions={<ButtonLink href={paths.adminNewBroadcast}>Write a broadcast</ButtonLink>}
      />
      <Card>
        <Paged
          query={broadcasts}
          empty={<Empty title="No broadcasts yet">Write one, and follow its results here.</Empty>}
        >
          {(rows) => (
            <ul className="-my-3 divide-y">
              {rows.map((broadcast) => (
                <li key={broadcast.id} className="flex items-center justify-between gap-3 py-3">
                  <div className="min-w-0 wrap-anywhere">
                    <a href={paths.adminBroadcast(broadcast.id)} className="link font-semibold">
                      {broadcast.subject}
                    </a>
                    <p className="text-sm text-muted">
                      {progressOf(broadcast)}
                      {broadcast.problem && ' · Held up'}
                    </p>
                  </div>
                  <StatusBadge status={broadcast.status} />
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </Card>
    </>
  );
}
