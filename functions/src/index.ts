import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { getRequestListener } from '@hono/node-server';
import { initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import { getFirestore } from 'firebase-admin/firestore';
import { onDocumentWritten } from 'firebase-functions/firestore';
import { onRequest } from 'firebase-functions/https';
import { requiresRole } from 'firebase-functions/options';
import { defineJsonSecret } from 'firebase-functions/params';
import { onSchedule } from 'firebase-functions/scheduler';
import { REGION } from '#business';
import type { Catalogue } from '#domain/catalogue/catalogue.ts';
import { MINUTE } from '#domain/time/durations.ts';
import { systemClock } from '#platform/clock.ts';
import { parseConfig, refuseEmulatorsInProduction } from '#platform/config.ts';
import { createDependencies } from '#platform/dependencies.ts';
import { createApp, declared, type App } from './app.ts';

// Left alone, V8 lets garbage double the function's memory under load. Collecting sooner costs little speed.
setFlagsFromString('--heap-growing-percent=50');
setFlagsFromString('--semi-space-growth-factor=1');

// A new project's default account has no roles. Given these, the Firebase CLI makes an account that has just them.
requiresRole('roles/datastore.user');
requiresRole('roles/firebaseauth.admin');
requiresRole('roles/storage.objectUser');
requiresRole('roles/aiplatform.user');
// For `signBlob`, with which the account signs a download address.
requiresRole('roles/iam.serviceAccountTokenCreator');
// The CLI gives these two, which the Firestore trigger needs, only to the default account.
requiresRole('roles/eventarc.eventReceiver');
requiresRole('roles/run.invoker');

// One secret holds every optional key, because a declared secret that is not set stops a deploy.
const settings = defineJsonSecret<Record<string, string>>('KOKORO_SETTINGS');
const options = { region: REGION, memory: '512MiB' as const, maxInstances: 10, secrets: [settings] };

function beside<Data>(file: string): Data {
  return JSON.parse(readFileSync(join(import.meta.dirname, file), 'utf8')) as Data;
}

let started: App | undefined;

/** Built on first use: secrets cannot be read while the CLI loads this file to deploy it. */
function app(): App {
  if (started) return started;
  const firebase = initializeApp();
  const { projectId, storageBucket } = firebase.options;
  refuseEmulatorsInProduction(process.env, projectId);
  started = createApp(
    createDependencies({
      db: getFirestore(firebase),
      auth: getAuth(firebase),
      bucket: {
        async open() {
          const { getStorage } = await import('firebase-admin/storage');
          // The CLI passes the name on, but may not know it yet in the deploy that makes the bucket.
          return getStorage(firebase).bucket(storageBucket || `${projectId}.firebasestorage.app`);
        },
      },
      projectId: projectId?.startsWith('demo-') ? undefined : projectId,
      clock: systemClock,
      ...declared,
      config: parseConfig(settings.value()),
      catalogue: beside<Catalogue>('catalogue.json'),
      shipped: () => beside('content.json'),
      rehearsal: { program: () => join(import.meta.dirname, 'rehearsal.js'), showsSamples: false },
    }),
  );
  return started;
}

// The next deploy reads these, to see whether a plan is being removed.
const labels = beside<Record<string, string>>('labels.json');

let listener: ReturnType<typeof getRequestListener> | undefined;

export const api = onRequest({ ...options, invoker: 'public', labels }, async (request, response) => {
  // The adapter wakes Node's whole fetch stack, which the two job functions below can start without.
  listener ??= (await import('@hono/node-server')).getRequestListener(app().api.fetch, {
    overrideGlobalObjects: false,
  });
  await listener(request, response);
});

export const runJob = onDocumentWritten(
  { ...options, document: 'jobs/{id}', timeoutSeconds: 300 },
  async (event) => {
    if (event.data?.after.get('status') === 'pending') await app().jobs.run(event.params.id);
  },
);

/** Picks up retries, jobs set for later and any that a trigger missed. */
export const sweepJobs = onSchedule(
  { ...options, schedule: 'every 1 minutes', timeoutSeconds: 300 },
  async () => {
    const stopAt = Date.now() + MINUTE;
    await app().jobs.sweep(() => Date.now() < stopAt);
  },
);
