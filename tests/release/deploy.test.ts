// `npm run deploy` in a copy of the project, with stand-ins for Google's two CLIs that note what they are asked.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join, resolve } from 'node:path';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { findEndpointForRewrite } from 'firebase-tools/lib/deploy/hosting/convertConfig.js';
import { FirestoreApi } from 'firebase-tools/lib/firestore/api.js';
import { expect, onTestFinished, test } from 'vitest';
import { collections } from '#functions/app.ts';
import { HOST, urlOf } from '#local/stack/ports.ts';
import { withFixtureProject } from '../support/fixture-project.ts';

const indexFile = JSON.parse(readFileSync('firestore.indexes.json', 'utf8'));

const FIREBASE = `#!/bin/sh
echo "$*" >> calls
case "$1" in
  functions:secrets:set) cat > secret ;;
  functions:secrets:access) cat secret ;;
  functions:list) echo '{ "result": [{ "id": "api", "labels": { "plan-heart": "listed" } }] }' ;;
esac`;
const GCLOUD = `#!/bin/sh
echo "gcloud $1 $2 $3 $4" >> calls
case "$1" in
  auth) echo made-up-token ;;
  storage) cp "$6" cors ;;
esac`;
// The site's own build is tested elsewhere, and takes a minute.
const ASTRO = '#!/bin/sh\necho "astro $1 demo=$KOKORO_DEMO" >> calls';

/** Firebase's API for a project's default bucket, which at first has none. */
async function startBucketApi() {
  const made = [];
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') made.push(await json(request));
    response.statusCode = made.length > 0 ? 200 : 404;
    response.end('{ "bucket": { "name": "projects/demo-live/buckets/demo-live.firebasestorage.app" } }');
  }).listen(0, HOST);
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  return { made, url: urlOf(server.address().port) };
}

/** Asks the built function what it needs, as the Firebase CLI does. */
async function declaredIn(directory) {
  const manifest = join(directory, 'manifest.json');
  await promisify(execFile)(process.execPath, [resolve('node_modules/.bin/firebase-functions')], {
    cwd: directory,
    env: { ...process.env, GCLOUD_PROJECT: 'demo-live', FUNCTIONS_MANIFEST_OUTPUT_PATH: manifest },
  });
  return JSON.parse(readFileSync(manifest, 'utf8'));
}

test('the preflight stops a deploy until it is met, and settings are stored only when they change', () =>
  withFixtureProject(async (root) => {
    const at = (file) => join(root, file);
    cpSync('functions/src', at('functions/src'), { recursive: true });
    for (const file of ['firestore.rules', 'firebase.json']) cpSync(file, at(file));
    mkdirSync(at('bin'));
    for (const [name, script] of Object.entries({ firebase: FIREBASE, gcloud: GCLOUD, astro: ASTRO }))
      writeFileSync(at(`bin/${name}`), script, { mode: 0o755 });
    const buckets = await startBucketApi();
    async function deploy(...args) {
      writeFileSync(at('calls'), '');
      const env = {
        ...process.env,
        PATH: at('bin') + delimiter + process.env.PATH,
        FIREBASE_STORAGE_URL: buckets.url,
      };
      const command = [resolve('local/cli.ts'), 'deploy', '--project', 'demo-live', ...args];
      const { code = 0, stdout } = await promisify(execFile)(process.execPath, command, {
        cwd: root,
        env,
      }).catch((failure) => failure);
      const calls = readFileSync(at('calls'), 'utf8')
        .split('\n')
        .filter((call) => call && !/secrets:access|functions:list/.test(call));
      return { code, stdout, calls };
    }

    const untouched = await deploy();
    expect(untouched).toMatchObject({ code: 1, calls: [] });
    expect(untouched.stdout).toMatch(
      /content\/testimonials\.yaml, line[^]*No STRIPE_SECRET_KEY[^]*1,234\+ trees planted[^]*SMTP_URL is missing/,
    );
    expect(untouched.stdout).toMatch(/settings could not be read\.\n.*No such file[^]*Worth £50/);

    writeFileSync(
      at('content/site.yaml'),
      readFileSync(at('content/site.yaml'), 'utf8')
        .replaceAll('example.com', 'coaching.test')
        .concat('turnedOff: Mastermind\n'),
    );
    appendFileSync(at('content/legal/terms.md'), 'Keep what is said in a mastermind to yourself.');
    writeFileSync(
      at('.env.production'),
      '\uFEFFSMTP_URL="smtps://user:hunter2@mail.coaching.test"\r\nMAIL_FROM=\r\n',
    );
    expect(await deploy()).toMatchObject({
      code: 1,
      calls: [],
      stdout: expect.stringMatching(/terms\.md, line \d+: this speaks of mastermind/),
    });
    expect(await deploy('--with-unconfirmed-claims', '--check')).toMatchObject({ code: 0, calls: [] });

    const shipping = [
      'astro build demo=false',
      'deploy --config .firebase.deploy.json --only firestore,functions,hosting --project demo-live --non-interactive',
    ];
    const forFiles = [
      'gcloud services enable firebasestorage.googleapis.com iamcredentials.googleapis.com',
      'gcloud auth print-access-token --project demo-live',
      'gcloud storage buckets update gs://demo-live.firebasestorage.app',
      'deploy --only storage --project demo-live --non-interactive',
    ];
    const forModel = 'gcloud services enable aiplatform.googleapis.com --project';
    const first = await deploy('--with-unconfirmed-claims');
    expect(first.calls).toEqual([
      shipping[0],
      ...forFiles,
      forModel,
      expect.stringMatching(/^functions:secrets:set KOKORO_SETTINGS/),
      shipping[1],
    ]);
    expect(JSON.parse(readFileSync(at('secret'), 'utf8'))).toEqual({
      SMTP_URL: 'smtps://user:hunter2@mail.coaching.test',
    });
    expect(first.stdout).toMatch(/Vertex AI \(eu\)[^]*at most about US\$83 a month/);
    expect(first.stdout + first.calls.join()).not.toContain('hunter2');
    expect(existsSync(at('functions/dist/index.js'))).toBe(true);
    expect(readFileSync(at('functions/dist/firestore.rules'), 'utf8')).toContain(
      'let plans = {"executive":[],"wealth":[]};',
    );
    const { requiredRoles, endpoints } = await declaredIn(at('functions/dist'));
    expect(endpoints.api).toMatchObject({ region: ['europe-west1'], labels: { 'plan-heart': 'listed' } });
    expect(requiredRoles).toEqual(
      expect.arrayContaining([
        'roles/aiplatform.user',
        'roles/datastore.user',
        'roles/firebaseauth.admin',
        'roles/storage.objectUser',
        'roles/iam.serviceAccountTokenCreator',
        'roles/eventarc.eventReceiver',
      ]),
    );

    expect((await deploy('--with-unconfirmed-claims')).calls).toEqual(
      shipping.toSpliced(1, 0, ...forFiles, forModel),
    );
    expect(buckets.made).toEqual([{ location: 'europe-west1' }]);
    expect(JSON.parse(readFileSync(at('cors'), 'utf8'))[0].origin).toEqual([
      expect.stringMatching(/^https:.*coaching\.test$/),
      'https://demo-live.web.app',
      'https://demo-live.firebaseapp.com',
    ]);
    appendFileSync(at('.env.production'), 'COACH_MODEL_PROVIDER=none');
    const without = await deploy('--with-unconfirmed-claims');
    expect([without.code, without.calls.includes(forModel)]).toEqual([0, false]);
    rmSync(at('.env.production'));
    expect((await deploy('--with-unconfirmed-claims')).calls).toEqual(shipping);
  }));

test('the Firebase CLI sends the API’s address to the function, in whichever region it is', () => {
  const [{ function: target }] = JSON.parse(readFileSync('firebase.json', 'utf8')).hosting.rewrites;
  const api = { id: 'api', region: 'asia-northeast1' };
  const deploying = { endpoints: { [api.region]: { api } } };
  expect(findEndpointForRewrite('site', deploying, target.functionId, target.region).matchingEndpoint).toBe(
    api,
  );
});

test('the Firebase CLI accepts the indexes, and they are within Firestore’s limits', () => {
  const cli = new FirestoreApi();
  expect(() => indexFile.indexes.forEach((index) => cli.validateIndex(index))).not.toThrow();
  expect(() => indexFile.fieldOverrides.forEach((field) => cli.validateField(field))).not.toThrow();
  const distinct = (entries) => new Set(entries.map((entry) => JSON.stringify(entry))).size;
  expect(distinct(indexFile.indexes)).toBe(indexFile.indexes.length);
  expect(
    distinct(indexFile.fieldOverrides.map(({ collectionGroup, fieldPath }) => [collectionGroup, fieldPath])),
  ).toBe(indexFile.fieldOverrides.length);
  expect(Math.max(indexFile.indexes.length, indexFile.fieldOverrides.length)).toBeLessThanOrEqual(200);
});

test('every collection whose documents expire has a TTL policy', () => {
  const expiring = collections
    .filter(({ schema }) => (schema.options ?? [schema]).some(({ shape }) => shape?.expireAt))
    .map(({ name }) => name);
  const policies = indexFile.fieldOverrides
    .filter(({ ttl }) => ttl)
    .map(({ collectionGroup }) => collectionGroup);
  expect(policies.sort()).toEqual(expiring.sort());
});
