import { MINUTE } from '#domain/time/durations.ts';
import type { Outcome } from './outcome.ts';

/** Stands for the link in each email that no person can see. */
export const TRAP = 'trap';

/** How long before or after it opens the trap a scanner may open the other links. */
export const SCAN_LASTS = 2 * MINUTE;
const FASTEST_READER = 10_000;
const BURST = { links: 3, within: 3000 };

/**
 * The links that a person seems to have clicked, among the visits that are old enough to judge. A scanner gives itself
 * away by opening the trap, by opening a link as the email arrives, or by opening several at once. One that opens a
 * single visible link some time later cannot be told from a person.
 */
export function clicksAmong(visits: Outcome['visits'], sentAt: Date, now: Date): string[] {
  const linksNear = (at: Date, within: number): Set<string> =>
    new Set(visits.filter((other) => Math.abs(+other.at - +at) <= within).map(({ link }) => link));
  const clicks = visits.filter(
    ({ at }) =>
      +now - +at >= SCAN_LASTS &&
      +at - +sentAt >= FASTEST_READER &&
      !linksNear(at, SCAN_LASTS).has(TRAP) &&
      linksNear(at, BURST.within).size < BURST.links,
  );
  return [...new Set(clicks.map(({ link }) => link))];
}
