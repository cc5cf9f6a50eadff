import { QueryClient } from '@tanstack/react-query';
import { ApiError, ERROR_STATUS } from '#domain/errors.ts';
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
      retry: retryUpTo(3),
      networkMode: 'always',
    },
    mutations: { retry: retryUpTo(1), networkMode: 'always' },
  },
});
