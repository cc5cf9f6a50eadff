// The product in one process: the same API and job runner that are deployed, and the built site.
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { takeTurns } from '#domain/changes/turns.ts';
import { createApp } from '#functions/app.ts';
import { refuseRemovedPlans } from '#functions/features/members/billing/removed-plans.ts';
import { connectRepository } from '#providers/repository/connection.ts';
import { setUpStripe } from '#providers/stripe/set-up.ts';
import { INTERNET } from '#providers/web/public-web.ts';
import { rulesFor } from '#tooling/build-rules.ts';
import { compileCatalogue } from '#tooling/content/compile-catalogue.ts';
import { onDisk } from '#tooling/content/content-path.ts';
import { shippedContent } from '#tooling/content/shipped-content.ts';
import { connect } from '../connect.ts';
import { startGitHubStandIn } from '../github/stand-in.ts';
import { startPolarStandIn } from '../polar/stand-in.ts';
import { finishJobs } from '../seed/finish-jobs.ts';
import { seedOnce } from '../seed/seed.ts';
import { setRules } from '../services/firestore.ts';
import { readDotEnv } from '../settings.ts';
import { keepJournal } from '../stack/journal.ts';
import { HOST, portsFrom } from '../stack/ports.ts';
import { startStripeStandIn } from '../stripe/stand-in.ts';
import { authStandIns } from './auth-stand-ins.ts';
import { controls } from './controls.ts';
import { DYNAMIC_PATHS } from './dynamic-paths.ts';
import { firebaseRoutes } from './firebase-routes.ts';
import { movableClock } from './movable-clock.ts';
import { builtInContent, rebuild } from './rebuild.ts';
import { serveSite } from './serve-site.ts';

interface Options {
  port: number;
  dataDirectory: string;
  siteDirectory?: string;
  dotEnv: boolean;
  demo: boolean;
  /** For a stack that does not read `.env`. */
  settings: Record<string, string>;
}

const JOB_POLL = 500;

const options = JSON.parse(process.argv[2] ?? '') as Options;
const { port, dataDirectory, dotEnv, demo } = options;
let { siteDirectory } = options;
const ports = portsFrom(port);
const clock = movableClock(dataDirectory);
const settings = dotEnv ? readDotEnv() : options.settings;
const stripe = settings.STRIPE_SECRET_KEY
  ? undefined
  : await startStripeStandIn({ port: ports.stripe, clock, file: join(dataDirectory, 'stripe.json') });
const polar = settings.POLAR_CLIENT_ID ? undefined : await startPolarStandIn({ port: ports.polar, clock });
const github = await startGitHubStandIn({
  port: ports.github,
  folder: onDisk('content'),
  store: join(dataDirectory, 'github'),
  deploy,
});
const dependencies = connect(ports, {
  clock,
  settings,
  stripe,
  polar,
  github,
  network: INTERNET,
  samples: demo,
});
let { api, jobs } = createApp(dependencies);

async function fill(): Promise<void> {
  if (stripe) await setUpStripe(dependencies.stripe, dependencies.catalogue.pricing);
  if (demo && (await seedOnce(dependencies, stripe, polar))) await finishJobs(dependencies, jobs);
}
await setRules(ports, rulesFor(dependencies.catalogue.pricing));
await refuseRemovedPlans(dependencies.db, dependencies.catalogue.pricing).catch(({ message }: Error) => {
  console.error(
    `${message}\nThese are the members in ${dataDirectory}. If they are only samples, delete that folder.`,
  );
  process.exit(1);
});
await fill();
// Only a person's own stack has data worth keeping, and only it reads `.env`.
const journal = dotEnv ? keepJournal(dependencies.db, ports, dataDirectory) : undefined;

async function runWhatIsDue(keepGoing?: () => boolean): Promise<void> {
  await stripe?.catchUp(api);
  await jobs.sweep(keepGoing);
  if (journal?.hasUnsaved()) await journal.flush();
}

// Sweeps and resets take turns, so that "run what is due" returns only when it has all been run.
const inTurn = takeTurns();

/** Those being answered. A publish can end this process, and must be recorded first. */
const writes = new Set<Promise<unknown>>();

const dynamic = new Hono<{ Bindings: HttpBindings }>()
  .use(async ({ req }, next) => {
    if (req.method === 'GET' || req.path.includes('/Listen/')) return next();
    const write = next().then(() => journal?.flush());
    writes.add(write);
    await write.finally(() => writes.delete(write));
  })
  .all('/api/*', ({ req, env }) => api.fetch(req.raw, env))
  .route('/', firebaseRoutes(ports))
  .route('/__local', authStandIns(ports))
  .route(
    '/__local',
    controls({ ports, clock, dependencies, stripe, polar, demo, journal, fill, runWhatIsDue, inTurn }),
  );
const serveDynamic = getRequestListener(dynamic.fetch);
let serveStatic = siteDirectory && serveSite(siteDirectory);

const builtIn = builtInContent();

/** What the workflow does on GitHub. Under `npm run dev`, the watchers do it. */
async function deploy(succeed: () => void): Promise<void> {
  if (!siteDirectory) return;
  const rebuilt = await rebuild(dataDirectory, siteDirectory, demo);
  if (builtInContent() !== builtIn) {
    await Promise.allSettled(writes);
    return inTurn(() => {
      succeed();
      process.execve?.(
        process.execPath,
        [process.execPath, import.meta.filename, JSON.stringify({ ...options, siteDirectory: rebuilt })],
        { ...process.env, NODE_NO_WARNINGS: '1' },
      );
      throw new Error('Stop the stack and start it again to see this change.');
    });
  }
  const catalogue = compileCatalogue({ samples: demo });
  await setRules(ports, rulesFor(catalogue.pricing));
  Object.assign(dependencies, {
    catalogue,
    repository: connectRepository(dependencies.config, catalogue.site, shippedContent, github.url),
  });
  ({ api, jobs } = createApp(dependencies));
  serveStatic = serveSite((siteDirectory = rebuilt));
}

createServer((request, response) => {
  if (serveStatic && !DYNAMIC_PATHS.test(request.url ?? '')) serveStatic(request, response);
  else void serveDynamic(request, response);
}).listen(siteDirectory ? ports.site : ports.behindDevServer, HOST);
github.resume();

// A job that is cut off waits out its lease, so the one in hand is finished first.
let running = true;
process.on('SIGTERM', () => (running = false));
while (running) {
  await inTurn(() => runWhatIsDue(() => running)).catch(console.error);
  await sleep(JOB_POLL);
}
await Promise.allSettled(writes);
process.exit(0);
