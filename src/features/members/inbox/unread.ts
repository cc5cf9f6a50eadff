import { useStore } from '@nanostores/react';
import { atom } from 'nanostores';
import { useEffect } from 'react';
import { UNREAD_HEADER } from '#domain/members/inbox/unread.ts';
import { api } from '#lib/api/api.ts';

/** As the latest reply from the server gave it. */
export const $unread = atom(0);

if (!import.meta.env.SSR)
  addEventListener(UNREAD_HEADER, (event) => $unread.set((event as CustomEvent<number>).detail));

/** Marks as seen the notices up to a moment whose news is on screen: all, or those that lead to `href`. */
export function useSeenNotices(until: string | undefined, href?: string): void {
  const hasUnread = useStore($unread) > 0;
  useEffect(() => {
    if (!until || !hasUnread) return;
    api('POST /api/inbox/seen', { body: { until, href } }).then(
      ({ unread }) => $unread.set(unread),
      () => undefined,
    );
  }, [until, href, hasUnread]);
}
