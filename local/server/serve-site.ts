import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import superstatic from 'superstatic/lib/superstatic.js';
import { firebaseConfig } from '../hosting-config.ts';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** Serves a built site by the rules in `firebase.json`, with the library behind Firebase's Hosting emulator. */
export function serveSite(directory: string): RequestListener {
  const serve = superstatic({
    cwd: directory,
    // Its types do not know that it takes a redirect by `regex`.
    config: { ...(firebaseConfig(directory).hosting as object), public: '.', rewrites: [] },
    compression: true,
    fallthrough: false,
    stack: 'strict',
  }) as Middleware;

  return (request, response) => {
    const refuse = (): void => void response.writeHead(400).end('That address is not valid.');
    // The library throws, out of our reach, on a path that cannot be decoded.
    if (isDecodable(request.url ?? '')) serve(request, response, refuse);
    else refuse();
  };
}

function isDecodable(url: string): boolean {
  try {
    return !decodeURIComponent(url).includes('\0');
  } catch {
    return false;
  }
}
