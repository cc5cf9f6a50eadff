import { useSyncExternalStore } from 'react';

function onChange(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

/** The token of the emailed link that opened this page: empty if there is none, and undefined until that is known. */
export function useLinkToken(): string | undefined {
  return useSyncExternalStore(
    onChange,
    () => location.hash.slice(1),
    () => undefined,
  );
}
