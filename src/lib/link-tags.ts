import { stored } from './storage.ts';

/** Who recommended the site. It is kept only with consent, by `carry-link.ts`. */
export const keptPartner = stored<{ tag: string; until: number }>('localStorage', 'partner');

/**
 * A partner's `ref` or a `code`, from this page's address or from that of our page before it. Each public page puts
 * them back in its own address, so they last through a visit with nothing stored.
 */
export function linkTag(name: 'ref' | 'code'): string | undefined {
  const before = document.referrer.startsWith(`${location.origin}/`) ? document.referrer : '';
  return new RegExp(`[?&]${name}=([\\w-]{1,40})`, 'i').exec(`${location.search} ${before}`)?.[1];
}
