import { send, type RequestParts } from './send.ts';
import type { Arguments, PublicEndpoint, Reply } from './types.ts';

/** Calls a route that needs no sign-in, without loading Firebase. */
export function publicApi<Key extends PublicEndpoint>(
  endpoint: Key,
  ...[input]: Arguments<Key>
): Promise<Reply<Key>> {
  return send(endpoint, input as RequestParts | undefined) as Promise<Reply<Key>>;
}
