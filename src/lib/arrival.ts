import { stored } from './storage.ts';

interface Arrival {
  query: string;
  referrer: string;
}

/** A new tab carries on the visit of another that opened a page within this long. */
const SAME_VISIT = 30 * 60_000;

const inThisTab = stored<Arrival>('sessionStorage', 'arrival');
const inAnyTab = stored<Arrival & { until: number }>('localStorage', 'arrival');

/** How this visit began. The first call notes it, and it leaves the browser only with a form. */
export function arrival(): Arrival {
  const [other, query] = [inAnyTab.get(), location.search];
  const carriesOn = other && other.until > Date.now() && !query.includes('utm_');
  // Only the campaign tags are kept, since the rest of an address can be a private link.
  const first =
    inThisTab.get() ??
    (carriesOn ? other : { query: query.match(/utm_[^&]*/g)?.join('&') ?? '', referrer: document.referrer });
  inThisTab.set(first);
  inAnyTab.set({ ...first, until: Date.now() + SAME_VISIT });
  return first;
}
