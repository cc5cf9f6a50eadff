import { useSyncExternalStore } from 'react';

const subscribeToNothing = () => (): void => undefined;

/** False in the pre-rendered HTML, and true once React is running in the browser. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}
