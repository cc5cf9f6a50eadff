import { useEffect, useState } from 'react';
import { inBackground } from '#lib/api/public-api.ts';
import type { Reply } from '#lib/api/types.ts';
import { linkTag } from '#lib/link-tags.ts';

/** What plans cost with the code that a visitor's link carried. Without an answer, the usual prices show. */
export function useLinkPrices(): Reply<'GET /api/codes'> | undefined {
  const [found, setFound] = useState<Reply<'GET /api/codes'>>();
  useEffect(() => {
    const code = linkTag('code');
    if (code) inBackground('GET /api/codes', { query: { code } }).then(setFound, () => undefined);
  }, []);
  return found;
}
