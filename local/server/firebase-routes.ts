import { Hono } from 'hono';
import { proxy } from 'hono/proxy';
import { PROJECT_ID, urlOf, type Ports } from '../stack/ports.ts';

/**
 * Hosting tells a page its Firebase project at a reserved path, and so do we. Auth calls go through the
 * site's own origin, so one build runs on any port and under the production CSP.
 */
export function firebaseRoutes(ports: Ports): Hono {
  return new Hono()
    .get('/__/firebase/init.json', (context) =>
      context.json({ projectId: PROJECT_ID, apiKey: 'local', googleStandIn: '/__local/google' }),
    )
    .on(
      ['GET', 'POST'],
      ['/identitytoolkit.googleapis.com/*', '/securetoken.googleapis.com/*'],
      async ({ req }) => {
        const { pathname, search } = new URL(req.url);
        return proxy(urlOf(ports.auth) + pathname + search, {
          method: req.method,
          headers: { 'Content-Type': req.header('Content-Type') ?? 'application/json' },
          body: req.method === 'POST' ? await req.text() : undefined,
        });
      },
    );
}
