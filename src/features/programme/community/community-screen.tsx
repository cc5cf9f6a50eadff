import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { useSeenNotices } from '#features/members/public.ts';
import { BackLink } from '#ui/back-link.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Board } from './board.tsx';
import { usePosts } from './queries.ts';
import { useLiveBoard } from './use-live-board.ts';

export default function CommunityScreen(): ReactNode {
  const id = useSearchParams()[0].get('id') ?? undefined;
  const page = usePosts({ id }).data?.pages[0];
  useLiveBoard(page?.version);
  useSeenNotices(id && page?.now, id && paths.thread(id));
  return (
    <div className="max-w-3xl">
      {id && <BackLink href={paths.community}>All posts</BackLink>}
      <ScreenHeader title="Community" above="Seen by every member, and by nobody outside" />
      <Board key={id} id={id} />
    </div>
  );
}
