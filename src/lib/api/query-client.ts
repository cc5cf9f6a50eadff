import { QueryClient } from '@tanstack/react-query';
import { ApiError, ERROR_STATUS, RECORDS_UNREACHABLE } from '#domain/errors.ts';
import { afterEachWrite } from './api.ts';
import { RELOADS_ONLY } from './reloads.ts';
import type { Endpoint, ReadEndpoint, WriteEndpoint } from './types.ts';

declare module '@tanstack/react-query' {
  interface Register {
    /** A key starts with its route, or says that it is read from this browser. */
    queryKey: readonly [ReadEndpoint | `browser: ${string}`, ...unknown[]];
  }
}

/** A refusal would only be repeated, so just the server's and the network's failures are retried. */
function retryUpTo(times: number): (failures: number, error: Error) => boolean {
  return (failures, error) =>
    navigator.onLine && failures < times && !(error instanceof ApiError && ERROR_STATUS[error.code] < 500);
}

// `networkMode` makes a request fail with a message when offline; by default it would wait in silence.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      refetchOnWindowFocus: false,
      refetchOnReconnect: ({ state }) => state.error !== null,
      // The server says this only after trying for some seconds itself.
      retry: (failures, error) => error.message !== RECORDS_UNREACHABLE && retryUpTo(3)(failures, error),
      networkMode: 'always',
    },
    mutations: { retry: retryUpTo(1), networkMode: 'always' },
  },
});

/** Makes every read stale, and reloads those on screen: all of them, or `only` these. */
export async function reload(only?: Endpoint[]): Promise<void> {
  void queryClient.invalidateQueries({ refetchType: 'none' });
  await queryClient.refetchQueries({
    type: 'active',
    predicate: ({ queryKey: [name] }) => !only || only.includes(name as Endpoint),
  });
}

/** For `.catch`, where a refusal means that the screen is out of date and nothing typed would be lost with it. */
export async function reloadAndThrow(error: unknown): Promise<never> {
  await reload();
  throw error;
}

// A write whose reply was lost may still have been made. But a reload could take away the form that says so.
afterEachWrite((endpoint, hasFailed) => reload(hasFailed ? [] : RELOADS_ONLY[endpoint as WriteEndpoint]));
