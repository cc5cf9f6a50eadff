import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { createTransport } from 'nodemailer';
import { HOUR } from '#domain/time/durations.ts';
import { createApp } from '#functions/app.ts';
import { analyticsCursors } from '#functions/features/sales/analytics/collections.ts';
import { leadRecords, leadSchema } from '#functions/features/sales/leads/collections.ts';
import {
  broadcastRecords,
  broadcastSchema,
} from '#functions/features/sales/newsletter/broadcasts/collections.ts';
import { deliverBroadcast } from '#functions/features/sales/newsletter/broadcasts/deliver.ts';
import { templateOf } from '#functions/features/sales/newsletter/writing/template.ts';
import { leadIdOf } from '#functions/features/sales/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { enqueueOnce, jobs as jobRecords } from '#platform/jobs/job.ts';
import { CONNECTIONS } from '#platform/mail/mailer.ts';
import { connect } from '../connect.ts';
import { SetupError } from '../setup-error.ts';
import { HOST, portsFrom } from '../stack/ports.ts';
import { withStack } from '../stack/with-stack.ts';

const RECIPIENTS = Number(process.env.RECIPIENTS ?? 50_000);
/** Low enough to be met three times. The clock skips each wait. */
const PER_HOUR = Math.ceil(RECIPIENTS / 3);
/** Memory is weighed and a password is forgotten this many times on the way. */
const CHECKS = 10;
const WRITTEN_AT_ONCE = 500;

const PARAGRAPH =
  'Mark each entry in last week’s calendar, and count the hours that only you could have given. ';
const BROADCAST = {
  segment: 'everyone',
  subject: 'News for {firstName}',
  format: 'markdown',
  message: `Hello {firstName},\n\n${`${PARAGRAPH.repeat(4)}[Read on](/blog).\n\n`.repeat(6)}`,
  buttonLink: '/pricing',
  ...{ status: 'sending', audience: RECIPIENTS, sent: 0, refused: 0, cursor: null, run: 1, problem: null },
  createdAt: new Date(),
};

const addressOf = (index: number): string => `reader-${index}@example.com`;

/** As an import leaves them, but without the search keys, which the emulator would hold in its memory. */
async function fillList({ db, clock }: Dependencies): Promise<void> {
  const [createdAt, lastSeenAt] = [clock.now(), clock.now()];
  const lead = {
    details: { firstName: 'Sample' },
    origin: {},
    score: 10,
    latest: '',
    memberId: null,
    createdAt,
    lastSeenAt,
  };
  for (let start = 0; start < RECIPIENTS; start += WRITTEN_AT_ONCE) {
    const batch = db.batch();
    for (let index = start; index < Math.min(RECIPIENTS, start + WRITTEN_AT_ONCE); index++) {
      const email = addressOf(index);
      const sealed = leadRecords.seal(leadSchema.parse({ ...lead, email, consent: 'subscribed' }));
      batch.set(db.collection(leadRecords.path).doc(leadIdOf(email)), { ...sealed, search: [] });
    }
    await batch.commit();
  }
  // Otherwise the first skipped hour would be spent in counting them for the analytics.
  await analyticsCursors
    .in(db)
    .doc('leads')
    .set({ at: new Date(+createdAt + 1), id: 'last' });
}

/** Gives the seconds that pooled Nodemailer takes over as many connections, with the same message and nothing else. */
async function sendBare(dependencies: Dependencies, count: number): Promise<number> {
  const template = await templateOf(dependencies, broadcastSchema.parse(BROADCAST), { mailing: 'bare' });
  const copy = template.copyFor({
    firstName: 'Sample',
    messageId: '0'.repeat(32),
    unsubscribeUrl: 'https://example.com',
  });
  const pool = createTransport({
    url: dependencies.config.SMTP_URL,
    pool: true,
    maxConnections: CONNECTIONS,
  });
  const started = performance.now();
  let next = 0;
  async function keepSending(): Promise<void> {
    while (next < count) await pool.sendMail({ ...copy, from: 'hello@example.com', to: addressOf(next++) });
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, keepSending));
  pool.close();
  return (performance.now() - started) / 1000;
}

function heapMegabytes(): number {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
  return Math.round(process.memoryUsage().heapUsed / 1e6);
}

async function measure(port: number, smtp: number): Promise<void> {
  let skipped = 0;
  const clock = { now: () => new Date(Date.now() + skipped) };
  const settings = { SMTP_URL: `smtp://${HOST}:${smtp}`, MARKETING_PER_HOUR: String(PER_HOUR) };
  const dependencies = connect(portsFrom(port), { clock, settings });
  const { db, auth, mailer } = dependencies;
  const { api, jobs } = createApp(dependencies);
  await jobs.sweep();
  await fillList(dependencies);

  const [copies, times] = [new Uint8Array(RECIPIENTS), new Float64Array(RECIPIENTS)];
  const [heaps, resets, asked] = [[] as number[], [] as number[], new Map<string, number>()];
  let [sent, weighing, asking] = [0, 0, Promise.resolve()];
  async function forgetPassword(email: string): Promise<void> {
    await auth.createUser({ email, password: 'a-bench-password' });
    asked.set(email, performance.now());
    const headers = { 'Content-Type': 'application/json' };
    await api.request('/api/account/password/forgotten', {
      method: 'POST',
      headers,
      body: JSON.stringify({ email }),
    });
    // In production, a trigger starts each job as it is written.
    const pending = jobRecords.in(db).where('status', '==', 'pending').where('attempts', '==', 0);
    for (const name of ['password-reset-letter', 'send-letter'])
      for (const { id } of (await pending.where('name', '==', name).get()).docs) await jobs.run(id);
  }
  const send = mailer.send.bind(mailer);
  mailer.send = async (message, pool) => {
    await send(message, pool);
    if (!pool) return void resets.push((performance.now() - (asked.get(message.to) ?? NaN)) / 1000);
    const reader = Number(/\d+/.exec(message.to));
    copies[reader] = (copies[reader] ?? 0) + 1;
    times[sent++] = +clock.now();
    if (sent % Math.floor(RECIPIENTS / CHECKS) !== 50) return;
    const before = performance.now();
    heaps.push(heapMegabytes());
    weighing += performance.now() - before;
    asking = forgetPassword(`forgetful-${sent}@example.com`);
  };

  // Half before and half after, so that drift falls on both sides. The first few only warm up.
  await sendBare(dependencies, RECIPIENTS / 50);
  let bare = await sendBare(dependencies, RECIPIENTS / 2);
  const reference = broadcastRecords.in(db).doc('news');
  await reference.set(broadcastSchema.parse(BROADCAST));
  await enqueueOnce(dependencies, deliverBroadcast, { id: 'news', run: 1 }, 'news');
  const started = performance.now();
  for (;;) {
    await jobs.sweep();
    const { status, heldUntil, problem } = (await reference.get()).data() ?? {};
    if (status === 'sent') break;
    if (!heldUntil) throw new SetupError(`The broadcast is held up: ${problem}`);
    skipped += Math.max(0, +heldUntil - +clock.now());
  }
  const ours = (performance.now() - started - weighing) / 1000;
  await asking.then(() => jobs.sweep());
  bare += await sendBare(dependencies, RECIPIENTS / 2);

  let [first, busiest] = [0, 0];
  for (const [index, time] of times.entries()) {
    while ((times[first] ?? time) <= time - HOUR) first++;
    busiest = Math.max(busiest, index - first + 1);
  }
  console.table({
    'Recipients with exactly one copy': `${copies.filter((count) => count === 1).length} of ${RECIPIENTS}`,
    'Messages a second: bare, ours': `${Math.round(RECIPIENTS / bare)}, ${Math.round(RECIPIENTS / ours)}`,
    'Ours / bare': (bare / ours).toFixed(2),
    'The busiest hour, and the cap': `${busiest}, ${PER_HOUR}`,
    'Heap in MB, along the way': heaps.join(' '),
    'Seconds for each password reset': resets.map((seconds) => seconds.toFixed(1)).join(' '),
  });
  await db.terminate();
}

/** One broadcast through the real jobs, against bare Nodemailer. Both send to a sink on a thread of its own. */
export async function benchEmail(): Promise<void> {
  const sink = new Worker(new URL('mail-sink.ts', import.meta.url));
  const [smtp] = (await once(sink, 'message')) as [number];
  await withStack(undefined, (port) => measure(port, smtp)).finally(() => sink.terminate());
}
