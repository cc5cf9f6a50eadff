// The output of `npm run build`, run as Firebase would run it: behind the Functions and Hosting emulators.
import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, globSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import Stripe from 'stripe';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { appointStaff } from '#functions/features/members/staff/appoint-staff.ts';
import { connect } from '#local/connect.ts';
import { firebaseConfig } from '#local/hosting-config.ts';
import { DEMO_PASSWORD } from '#local/seed/demo-accounts.ts';
import { firebaseEmulators } from '#local/services/firebase-cli.ts';
import { readMail } from '#local/services/mailbox.ts';
import { HOST, PROJECT_ID, urlOf } from '#local/stack/ports.ts';
import { createSupervisor } from '#local/stack/supervisor.ts';
import { systemClock } from '#platform/clock.ts';
import { FALLBACKS } from '#platform/pdf/theme.ts';
import { FIXTURE } from '../support/catalogue.ts';
import { passingTheTest, PROVIDERS, startModel } from '../support/model-server.ts';
import { newAccount, ports, uniqueEmail } from '../support/stack.ts';

const directory = mkdtempSync(join(tmpdir(), 'kokoro-release-'));
const site = urlOf(ports.site);
// Nobody here becomes a Stripe customer, so Stripe itself is never called.
const stripeKeys = { STRIPE_SECRET_KEY: 'sk_test_release', STRIPE_WEBHOOK_SECRET: 'whsec_release' };
const model = await startModel('anthropic', {}, afterAll);
const settings = JSON.stringify({
  SMTP_URL: `smtp://${HOST}:${ports.smtp}`,
  ...stripeKeys,
  ...model.settings,
});
const emulatorHosts = {
  FIRESTORE_EMULATOR_HOST: `${HOST}:${ports.firestore}`,
  FIREBASE_AUTH_EMULATOR_HOST: `${HOST}:${ports.auth}`,
  STORAGE_EMULATOR_HOST: urlOf(ports.storage),
};
const supervisor = createSupervisor(resolve('test-results/release'));

beforeAll(async () => {
  cpSync('dist', join(directory, 'dist'), { recursive: true });
  // The code is as it ships, and the business that is built into it is the fixture.
  const build = "await (await import('#tooling/build-function.ts')).buildFunction(process.argv[1])";
  await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '-e', build, join(directory, 'functions')],
    {
      env: { ...process.env, KOKORO_CONTENT: FIXTURE },
    },
  );
  // From its own package.json, as Cloud Build does, and outside the checkout, so that it can borrow nothing.
  const install = ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline'];
  await promisify(execFile)('npm', install, { cwd: join(directory, 'functions') });
  writeFileSync(join(directory, 'functions/.secret.local'), `KOKORO_SETTINGS='${settings}'`);

  const spare = ['functions', 'hub', 'logging', 'eventarc', 'tasks'].map((name, index) => [
    name,
    ports.site + 15 + index,
  ]);
  // A deploy finds the function's region by itself, but the emulator has to be told.
  const rewrites = firebaseConfig().hosting.rewrites.map((one) => ({
    ...one,
    function: { ...one.function, region: 'europe-west1' },
  }));
  const cli = firebaseEmulators(
    directory,
    'functions,hosting',
    { hosting: ports.site, ...Object.fromEntries(spare) },
    { hosting: { ...firebaseConfig().hosting, rewrites }, functions: { source: 'functions' } },
  );
  await supervisor.start({
    name: 'The Functions and Hosting emulators',
    ...cli,
    env: { ...cli.env, ...emulatorHosts, FUNCTIONS_DISCOVERY_TIMEOUT: '120' },
    readyUrl: `${site}/api/health`,
  });
});

afterAll(async () => {
  await supervisor.stopAll();
  rmSync(directory, { recursive: true });
});

function post(path, body, token) {
  const headers = { 'Content-Type': 'application/json', ...(token && { Authorization: `Bearer ${token}` }) };
  return fetch(site + path, { method: 'POST', headers, body: JSON.stringify(body) });
}

test('Hosting serves the site with its headers, redirects and 404', async () => {
  const pricing = await fetch(`${site}/pricing`);
  expect(await pricing.text()).toBe(readFileSync('dist/pricing.html', 'utf8'));
  expect(pricing.headers.get('X-Content-Type-Options')).toBe('nosniff');
  expect((await fetch(`${site}/admin-dashboard`, { redirect: 'manual' })).headers.get('Location')).toBe(
    '/admin',
  );
  expect((await fetch(`${site}/nothing-here`)).status).toBe(404);
});

test.for([
  ['the function', '!(rehearsal*).{js,json}', ['domain', 'functions'], ['readContentFile']],
  ['its rehearsal', 'rehearsal*.js', ['domain', 'functions', 'src', 'tooling'], []],
])('%s holds nothing from local/', ([, files, expected, alsoAbsent]) => {
  const code = globSync(`functions/dist/${files}`)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n')
    // Under this heading there are only the business's values.
    .replaceAll('// tooling/business/business.ts', '');
  // The bundler heads each module with its path.
  const folders = new Set([...code.matchAll(/^\/\/ ([\w-]+)\/\S+\.ts$/gm)].map(([, folder]) => folder));
  folders.delete('node_modules');
  expect([...folders].sort()).toEqual(expected);
  expect(
    [DEMO_PASSWORD, '/__local', 'sk_test_local', ...alsoAbsent].filter((word) => code.includes(word)),
  ).toEqual([]);
});

test('the function previews an article and a guide with only what it ships', async () => {
  const editor = await newAccount();
  await appointStaff(connect(ports, { clock: systemClock }), 'system', { ...editor, role: 'editor' });
  const headers = { Authorization: `Bearer ${editor.token}` };
  const preview = async (file) =>
    (await fetch(`${site}/api/admin/content/preview?file=content/${file}`, { headers })).json();
  expect(await preview('blog/the-frost-test.md')).toMatchObject({
    showing: { html: expect.stringContaining('try the heaters'), card: {} },
  });
  const [guide] = readdirSync(`${FIXTURE}/guides`);
  expect(atob((await preview(`guides/${guide}`)).showing.pdf)).toMatch(/^%PDF-/);
});

test('the function enrols a member and refuses them the console', async () => {
  const { token } = await newAccount();
  expect((await post('/api/account', { plan: 'mind' }, token)).status).toBe(200);
  const headers = { Authorization: `Bearer ${token}` };
  expect(await (await fetch(`${site}/api/dashboard`, { headers })).json()).toMatchObject({
    membership: { daysLeft: 7 },
  });
  expect((await fetch(`${site}/api/admin/users`, { headers })).status).toBe(403);
  // This is the first thing that needs the Storage SDK, which the function's own package must bring.
  expect((await (await fetch(`${site}/api/account/export`, { headers })).json()).data.files).toEqual([]);
});

test('the function sets a PDF with the fonts in its own folder', async () => {
  const { token } = await newAccount('سارة प्रिया 山田');
  await post('/api/account', { plan: 'spirit' }, token);
  const reply = await fetch(`${site}/api/media/kit/pdf`, { headers: { Authorization: `Bearer ${token}` } });
  expect(await reply.text()).toMatch(/^%PDF-(?=[^]*Figtree)(?=[^]*NotoSansArabic)(?=[^]*NotoSansJP)/);
  expect(readdirSync(join(directory, 'functions/fonts'))).toEqual(
    expect.arrayContaining([
      ...[
        'fraunces-latin-400-normal',
        'fraunces-vietnamese-400-normal',
        'figtree-latin-400-italic',
        'figtree-latin-ext-600-normal',
      ].map((cut) => `${cut}.woff`),
      ...FALLBACKS.flat().map((file) => basename(file)),
    ]),
  );
});

test('the function loads the AI SDK when a visitor first asks, and is answered by the model', async () => {
  const question = { id: randomUUID(), text: 'How do I delegate?' };
  const reply = await post(`/api/visitor-assistant/${randomUUID()}/messages`, question);
  expect((await reply.json()).turns.at(-1)).toMatchObject({ engine: 'model', text: 'From the model.' });
});

/** The built `api` in a process of its own, behind Express as on Cloud Run, which has read the body before it is called. */
async function serveBuilt(ownSettings) {
  const program = `
    const { api } = await import('./index.js');
    const { default: express } = await import('express');
    const app = express().use(express.json({ verify: (request, _, body) => (request.rawBody = body) })).use(api);
    const server = app.listen(0, '${HOST}', () => console.log(server.address().port));`;
  const child = spawn(process.execPath, ['--input-type=module', '-e', program], {
    cwd: join(directory, 'functions'),
    env: {
      ...process.env,
      ...emulatorHosts,
      KOKORO_SETTINGS: JSON.stringify(ownSettings),
      FIREBASE_CONFIG: JSON.stringify({ projectId: PROJECT_ID }),
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill());
  return urlOf(parseInt(await once(child.stdout, 'data')));
}

test.for(PROVIDERS)(
  'the function streams from %s as the words come, after running a tool',
  async (provider) => {
    const own = await startModel(provider);
    const seen = Promise.withResolvers();
    own.answer = (body) => {
      const answer = passingTheTest(body);
      if (answer.calls) return answer;
      return (async function* () {
        yield 'Wait.';
        await seen.promise;
        yield answer;
      })();
    };
    const admin = await newAccount();
    await appointStaff(connect(ports, { clock: systemClock }), 'system', { ...admin, role: 'admin' });
    const response = await fetch(
      `${await serveBuilt({ ...own.settings, SITE_URL: site })}/api/admin/model/test`,
      {
        method: 'POST',
        headers: { Authorization: `Bearer ${admin.token}`, Accept: 'text/event-stream', Origin: site },
      },
    );
    expect(response.headers.get('Access-Control-Allow-Origin')).toBe(site);
    let events = '';
    for await (const more of response.body.pipeThrough(new TextDecoderStream()))
      if ((events += more).includes('Wait.')) seen.resolve();
    expect(events).toMatch(
      /^event: progress\ndata: {"text":"Wait."}\n[^]*event: reply\ndata: {"problem":null/,
    );
  },
);

test('a Stripe event’s body reaches the function byte for byte, so its signature holds', async () => {
  const payload = JSON.stringify(
    { object: 'event', type: 'invoice.paid', data: { object: { customer: 'cus_Zoë' } } },
    null,
    2,
  );
  const signature = Stripe.webhooks.generateTestHeaderString({
    payload,
    secret: stripeKeys.STRIPE_WEBHOOK_SECRET,
  });
  const headers = { 'Content-Type': 'application/json', 'Stripe-Signature': signature };
  const deliver = async (body) =>
    (await fetch(`${site}/api/billing/webhook`, { method: 'POST', headers, body })).status;
  expect([await deliver(payload), await deliver(`${payload} `)]).toEqual([200, 403]);
});

test('the trigger and the schedule each deliver a lead’s email', async () => {
  // The emulators fire neither, so their built handlers are called here.
  Object.assign(process.env, emulatorHosts, {
    KOKORO_SETTINGS: settings,
    FIREBASE_CONFIG: JSON.stringify({ projectId: PROJECT_ID }),
  });
  const { runJob, sweepJobs } = await import(resolve('functions/dist/index.js'));
  const { getFirestore } = await import('firebase-admin/firestore');
  async function newLead() {
    const formData = { firstName: 'Sam', email: uniqueEmail(), company: 'Sample', role: 'CEO' };
    expect((await post('/api/leads/capture', { leadMagnetId: 'planting-workbook', formData })).status).toBe(
      200,
    );
    return formData.email;
  }

  const swept = await newLead();
  await sweepJobs.run({});
  expect(await readMail(ports, swept)).toHaveLength(1);

  const triggered = await newLead();
  for (const job of (await getFirestore().collection('jobs').where('status', '==', 'pending').get()).docs) {
    const event = { params: { id: job.id }, data: { after: job } };
    await runJob.run(event);
    await runJob.run(event);
  }
  expect(await readMail(ports, triggered)).toHaveLength(1);
});
