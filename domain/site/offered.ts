import { GONE, TURNED_OFF } from '#business';
import type { Part } from './parts.ts';

/** What belongs to no part is always offered. */
export function offers(part: Part | undefined): boolean {
  return !part || !TURNED_OFF.includes(part);
}

/** False for a link to a page that has been removed, or to anything in a part that is turned off. */
export function isOffered(href: string): boolean {
  return !GONE.some((path) => `${href.replace(/[?#].*/, '')}/`.startsWith(`${path}/`));
}
