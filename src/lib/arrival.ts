import { stored } from './storage.ts';

const firstPage = stored<{ query: string; referrer: string }>('sessionStorage', 'arrival');

/** How this visit began. The first call notes it, and it leaves the browser only with a form. */
export function arrival(): { query: string; referrer: string } {
  const first = firstPage.get() ?? { query: location.search, referrer: document.referrer };
  firstPage.set(first);
  return first;
}
