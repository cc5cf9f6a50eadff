import { send, type RequestParts } from './send.ts';
import { sayIfSlow } from './slow-notice.ts';
import type { Arguments, PublicEndpoint, Reply } from './types.ts';

/** Calls a route that needs no sign-in, without loading Firebase. */
export function publicApi<Key extends PublicEndpoint>(
  endpoint: Key,
  ...input: Arguments<Key>
): Promise<Reply<Key>> {
  return sayIfSlow(inBackground(endpoint, ...input));
}

/** The same, for a request that nobody is waiting for. */
export function inBackground<Key extends PublicEndpoint>(
  endpoint: Key,
  ...[input]: Arguments<Key>
): Promise<Reply<Key>> {
  return send(endpoint, input as RequestParts | undefined) as Promise<Reply<Key>>;
}
