// The product in one process: the same API and job runner that are deployed, and the built site.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseEnv } from 'node:util';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import { createApp } from '#functions/app.ts';
import { fromRoot } from '#tooling/root.ts';
import { connect } from '../connect.ts';
import { seedOnce } from '../seed/seed.ts';
import { HOST, portsFrom } from '../stack/ports.ts';
import { controls } from './controls.ts';
import { DYNAMIC_PATHS } from './dynamic-paths.ts';
import { firebaseRoutes } from './firebase-routes.ts';
import { movableClock } from './movable-clock.ts';
import { serveSite } from './serve-site.ts';

interface Options {
  port: number;
  dataDirectory: string;
  siteDirectory?: string;
  dotEnv: boolean;
}

const JOB_POLL = 500;

const { port, dataDirectory, siteDirectory, dotEnv } = JSON.parse(process.argv[2] ?? '') as Options;
const ports = portsFrom(port);
const clock = movableClock(join(dataDirectory, 'days-ahead'));
// Settings come from `.env` alone, never from the shell, so that no real key is picked up by accident.
const settings =
  dotEnv && existsSync(fromRoot('.env')) ? parseEnv(readFileSync(fromRoot('.env'), 'utf8')) : {};
const dependencies = connect(ports, { clock, settings });
const { api, jobs } = createApp(dependencies);

await seedOnce(dependencies);

// Sweeps and resets take turns, so that "run what is due" returns only when it has all been run.
let turn: Promise<unknown> = Promise.resolve();
function inTurn(work: () => Promise<void>): Promise<void> {
  const result = turn.then(work);
  turn = result.catch(() => undefined);
  return result;
}

const dynamic = new Hono<{ Bindings: HttpBindings }>()
  .all('/api/*', ({ req, env }) => api.fetch(req.raw, env))
  .route('/', firebaseRoutes(ports))
  .route('/__local', controls({ ports, clock, dependencies, jobs, inTurn }));
const serveDynamic = getRequestListener(dynamic.fetch);
const serveStatic = siteDirectory && serveSite(siteDirectory);

createServer((request, response) => {
  if (serveStatic && !DYNAMIC_PATHS.test(request.url ?? '')) serveStatic(request, response);
  else void serveDynamic(request, response);
}).listen(siteDirectory ? ports.site : ports.behindDevServer, HOST);

// A job that is cut off waits out its lease, so the one in hand is finished first.
let running = true;
process.on('SIGTERM', () => (running = false));
while (running) {
  await inTurn(() => jobs.sweep(() => running)).catch(console.error);
  await sleep(JOB_POLL);
}
process.exit(0);
