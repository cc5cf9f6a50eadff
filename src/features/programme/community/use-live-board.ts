import { useEffect } from 'react';
import { reload } from '#lib/api/query-client.ts';
import { useRead } from '#lib/api/use-read.ts';

const LOOK_EVERY = 8000;

/**
 * Reloads the posts when anybody changes one. Asking costs two reads and stops while the tab is hidden, whereas a live
 * connection would cost the Firestore SDK and open the posts' stored fields to browsers.
 */
export function useLiveBoard(shown: string | undefined): void {
  const { data, dataUpdatedAt } = useRead('GET /api/community/version', {
    enabled: shown !== undefined,
    initialData: shown === undefined ? undefined : { version: shown },
    staleTime: LOOK_EVERY,
    refetchInterval: LOOK_EVERY,
    refetchOnWindowFocus: true,
    gcTime: 0,
  });
  const isBehind = shown !== undefined && data !== undefined && data.version !== shown;
  useEffect(() => {
    if (isBehind) void reload(['GET /api/community/posts']);
  }, [isBehind, dataUpdatedAt]);
}
