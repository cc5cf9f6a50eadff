import { Hono, type HonoRequest } from 'hono';
import { proxy } from 'hono/proxy';
import { PROJECT_ID, urlOf, type Ports } from '../stack/ports.ts';
import { BROWSER_PATH } from '../storage/signatures.ts';

async function forward(port: number, req: HonoRequest): Promise<Response> {
  const { pathname, search } = new URL(req.url);
  return proxy(urlOf(port) + pathname + search, {
    method: req.method,
    // An emulator can close a kept connection just as it is used again.
    headers: { 'Content-Type': req.header('Content-Type') ?? 'application/json', Connection: 'close' },
    body: req.method === 'POST' ? await req.text() : undefined,
  });
}

/**
 * Hosting tells a page its Firebase project at a reserved path, and so do we. Calls to Auth and Storage, and Firestore's
 * live reads, go through the site's own origin, so one build runs on any port and under the production CSP.
 */
export function firebaseRoutes(ports: Ports): Hono {
  return new Hono()
    .get('/__/firebase/init.json', (context) =>
      context.json({ projectId: PROJECT_ID, apiKey: 'local', googleStandIn: '/__local/google' }),
    )
    .on(['GET', 'POST'], ['/identitytoolkit.googleapis.com/*', '/securetoken.googleapis.com/*'], ({ req }) =>
      forward(ports.auth, req),
    )
    .on(['GET', 'POST'], '/google.firestore.v1.Firestore/Listen/channel', ({ req }) =>
      forward(ports.firestore, req),
    )
    .on(['GET', 'PUT', 'DELETE'], `${BROWSER_PATH}/*`, async ({ req }) => {
      const { pathname, search } = new URL(req.url);
      // To an upload, 308 means "go on". A paused upload or a jump in a video cuts its request off, which is no fault.
      return proxy(urlOf(ports.storage) + pathname + search, {
        raw: req.raw,
        redirect: 'manual',
        signal: null,
      }).catch(() => new Response(null, { status: 502 }));
    });
}
