import { QueryClient } from '@tanstack/react-query';
import { ApiError, ERROR_STATUS, RECORDS_UNREACHABLE } from '#domain/errors.ts';
import { MINUTE } from '#domain/time/durations.ts';

/** A refusal would only be repeated, so just the server's and the network's failures are retried. */
function retryUpTo(times: number): (failures: number, error: Error) => boolean {
  return (failures, error) =>
    failures < times && !(error instanceof ApiError && ERROR_STATUS[error.code] < 500);
}

// `networkMode` makes a request fail with a message when offline; by default it would wait in silence.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 5 * MINUTE,
      refetchOnWindowFocus: false,
      // The server says this only after trying for some seconds itself.
      retry: (failures, error) => error.message !== RECORDS_UNREACHABLE && retryUpTo(3)(failures, error),
      networkMode: 'always',
    },
    mutations: { retry: retryUpTo(1), networkMode: 'always' },
  },
});
