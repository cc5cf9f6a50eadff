import { useCallback, useEffect, useRef, useState } from 'react';

interface Loadable<Data> {
  data: Data | undefined;
  error: Error | null;
  refetch: () => void;
}

/** Loads once, and again when asked. A public page has no room for a query library. `load` must be stable. */
export function useReply<Data>(load: () => Promise<Data>): Loadable<Data> {
  const [state, setState] = useState<Omit<Loadable<Data>, 'refetch'>>({ data: undefined, error: null });
  const latest = useRef(0);
  const refetch = useCallback(() => {
    // A slow answer must not replace a later one.
    const turn = ++latest.current;
    load().then(
      (data) => turn === latest.current && setState({ data, error: null }),
      (error: Error) => turn === latest.current && setState(({ data }) => ({ data, error })),
    );
  }, [load]);
  useEffect(refetch, [refetch]);
  return { ...state, refetch };
}
