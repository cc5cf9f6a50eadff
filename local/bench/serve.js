// One side of a comparison, in a process of its own: `built` is the deployable function, and `bare` does the same
// Firestore work on Hono with nothing else. It is JavaScript, so that neither side pays for stripping types.
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';

const [side, port, bundle = ''] = process.argv.slice(2);

/** @returns {Promise<import('node:http').RequestListener>} */
async function bare() {
  const [{ initializeApp }, { getAuth }, { getFirestore }] = await Promise.all([
    import('firebase-admin/app'),
    import('firebase-admin/auth'),
    import('firebase-admin/firestore'),
    import('firebase-functions/firestore'),
    import('firebase-functions/https'),
    import('firebase-functions/params'),
    import('firebase-functions/scheduler'),
  ]);
  process.send?.({ importedAfter: performance.now() });
  const [{ Hono }, { getRequestListener }] = await Promise.all([import('hono'), import('@hono/node-server')]);
  initializeApp();
  const db = getFirestore();

  /** @param {string | undefined} authorization */
  async function readMember(authorization = '') {
    const { uid } = await getAuth().verifyIdToken(authorization.slice('Bearer '.length));
    return (await db.doc(`members/${uid}`).get()).ref;
  }

  const app = new Hono()
    .get('/api/health', ({ json }) => json({}))
    .get('/api/journal/entry', async ({ req, json }) => {
      const member = await readMember(req.header('Authorization'));
      return json((await member.collection('journalEntries').doc('today').get()).data() ?? {});
    })
    .put('/api/brand/positioning', async ({ req, json }) => {
      const member = await readMember(req.header('Authorization'));
      const { statement } = await req.json();
      const at = new Date();
      await db.runTransaction(async (transaction) => {
        const current = member.collection('positioning').doc('current');
        await transaction.get(current);
        transaction.set(current, { statement, v: 1 });
        transaction.set(member.collection('recentActivity').doc('positioning'), {
          title: 'Wrote',
          href: '/',
          at,
          expireAt: at,
          v: 1,
        });
        transaction.update(member, { lastActiveAt: at });
      });
      return json({});
    });
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}

/** @returns {Promise<import('node:http').RequestListener>} */
async function built() {
  const { api } = await import(pathToFileURL(bundle).href);
  process.send?.({ importedAfter: performance.now() });
  return api;
}

createServer(await (side === 'bare' ? bare() : built())).listen(Number(port), '127.0.0.1', () =>
  process.send?.({ listening: true }),
);
process.on('message', () => process.send?.({ peakMegabytes: process.resourceUsage().maxRSS / 1024 }));
process.on('disconnect', () => process.exit());
