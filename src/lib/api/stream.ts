import { api } from './api.ts';
import { streaming } from './read-stream.ts';
import type { Arguments, Input, Progress, Reply, StreamEndpoint } from './types.ts';

/** `api`, for a route that tells of its progress. It may be sent twice, so the route must be safe to repeat. */
export function streamApi<Key extends StreamEndpoint>(
  endpoint: Key,
  input: Input<Key>,
  onProgress: (progress: Progress<Key>) => void,
): Promise<Reply<Key>> {
  const parts = [{ ...(input as object), via: streaming(onProgress) }];
  return api(endpoint, ...(parts as unknown as Arguments<Key>));
}
