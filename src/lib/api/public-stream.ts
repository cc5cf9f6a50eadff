import { streaming } from './read-stream.ts';
import { send } from './send.ts';
import type { Input, Progress, PublicEndpoint, Reply, StreamEndpoint } from './types.ts';

/** `streamApi` for a route that needs no sign-in, without loading Firebase. */
export function publicStreamApi<Key extends Extract<StreamEndpoint, PublicEndpoint>>(
  endpoint: Key,
  input: Input<Key>,
  onProgress: (progress: Progress<Key>) => void,
): Promise<Reply<Key>> {
  return send(endpoint, { ...(input as object), via: streaming(onProgress) }) as Promise<Reply<Key>>;
}
