import { expect, onTestFinished, test } from 'vitest';
import { DEFAULT_RHYTHM } from '#domain/members/account/rhythm.ts';
import { HOUR, MINUTE } from '#domain/time/durations.ts';
import { leadRecords } from '#functions/features/sales/leads/collections.ts';
import { leadIdOf } from '#functions/features/sales/leads/record-activity.ts';
import { newSubscription, subscriptions } from '#functions/features/sales/newsletter/subscriptions.ts';
import { withAdmin } from '../../support/console.ts';
import { startMailServer } from '../../support/mail-server.ts';
import { newEvent, newPayer } from '../../support/programme.ts';
import { uniqueEmail } from '../../support/stack.ts';
import { newWorld } from '../../support/world.ts';

const [DEAD, FULL, RELAY] = [
  '550 5.1.1 No such user',
  '452 4.2.2 Mailbox full',
  '554 5.7.1 Relay access denied',
];

async function withMailServer() {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const world = await withAdmin(newWorld({ through: { smtp: mail.port } }));
  async function pass(time) {
    world.clock.advance(time);
    await world.jobs.sweep();
  }
  return { ...world, mail, pass };
}

/** Confirmed subscribers, in the order in which a broadcast reaches them. */
async function newList(world, size, subscription = {}) {
  await world.call('POST /api/newsletter', { body: { email: uniqueEmail() } });
  const [model] = await world.stored(leadRecords);
  const emails = Array.from({ length: size }, () => uniqueEmail());
  const batch = world.db.batch();
  for (const email of emails) {
    batch.set(leadRecords.in(world.db).doc(leadIdOf(email)), { ...model, email, consent: 'subscribed' });
    batch.set(subscriptions.in(world.db).doc(leadIdOf(email)), { ...newSubscription(), ...subscription });
  }
  await batch.commit();
  return emails.sort((a, b) => leadIdOf(a).localeCompare(leadIdOf(b)));
}

async function broadcast(world) {
  await world.act('PUT /broadcasts/a', { segment: 'everyone', subject: 'News', message: 'Hello.' });
  return async (time = 0) => (await world.pass(time), (await world.read('/broadcasts')).items[0]);
}

const copies = (world, emails, subject) => emails.map((email) => world.mail.to(email, subject).length);

test('a cancelled event reaches each guest once, around a dead mailbox and a full one', async () => {
  const world = await withMailServer();
  const id = await newEvent(world, world.admin);
  const emails = [];
  for (let count = 0; count < 5; count++) {
    const as = await newPayer(world);
    await world.call(`PUT /api/events/${id}/registration`, { as });
    emails.push(as.email);
  }
  await world.pass(0);
  world.mail.refuse = (to) => ({ [emails[1]]: DEAD, [emails[2]]: FULL })[to];
  await world.act(`POST /events/${id}/cancel`, { reason: '', endSeries: true });
  for (const wait of [0, MINUTE, HOUR]) await world.pass(wait);
  expect(copies(world, emails, 'cancelled')).toEqual([1, 0, 0, 1, 1]);

  world.mail.refuse = () => undefined;
  await world.pass(HOUR);
  expect(copies(world, emails, 'cancelled')).toEqual([1, 0, 1, 1, 1]);
  expect((await world.read(`/emails?to=${emails[1]}`)).items).toContainEqual(
    expect.objectContaining({ fate: 'refused' }),
  );
});

test('a full mailbox holds up nobody in a broadcast, and gets it when it has room', async () => {
  const world = await withMailServer();
  const emails = await newList(world, 23);
  world.mail.refuse = (to) => ([emails[4], emails[21]].includes(to) ? `${FULL} <${to}>` : undefined);
  const progress = await broadcast(world);
  const stalled = await progress();
  expect(stalled).toMatchObject({ status: 'sending', sent: 21, refused: 0, waiting: 2 });
  expect(stalled.problem).toMatch(/^[^@]*Mailbox full[^@]*$/);

  world.mail.refuse = (to) => (to === emails[21] ? FULL : undefined);
  expect(await progress(HOUR)).toMatchObject({ status: 'sending', sent: 22, waiting: 1 });
  expect(await progress(17 * HOUR)).toMatchObject({ status: 'sent', sent: 22, refused: 1, waiting: 0 });
  expect(copies(world, emails, 'News')).toEqual(emails.map((_, index) => Number(index !== 21)));
});

test('when the server refuses everybody, a broadcast blames no address, pauses, and can be resumed', async () => {
  const world = await withMailServer();
  const emails = await newList(world, 4);
  world.mail.refuse = () => RELAY;
  const progress = await broadcast(world);
  const problem = expect.stringContaining('Relay access denied');
  expect(await progress()).toMatchObject({ status: 'sending', sent: 0, refused: 0, problem });
  expect(await progress(17 * HOUR)).toMatchObject({ status: 'paused', sent: 0, refused: 0, problem });

  world.mail.refuse = () => undefined;
  await world.act('PATCH /broadcasts/a', { status: 'sending' });
  expect(await progress()).toMatchObject({ status: 'sent', sent: 4, problem: null });
  expect(copies(world, emails, 'News')).toEqual([1, 1, 1, 1]);
});

test('follow-ups go one at a time, and past a refusal', async () => {
  const world = await withMailServer();
  await world.pass(0);
  const emails = await newList(world, 5, {
    runs: { 'follow-up': { startedAt: null, nextAt: new Date(+world.clock.now() + HOUR) } },
  });
  await world.pass(0);
  world.mail.refuse = (to) => ({ [emails[0]]: FULL, [emails[1]]: DEAD })[to];
  await world.pass(HOUR);
  expect([copies(world, emails), world.mail.mostAtOnce]).toEqual([[0, 0, 1, 1, 1], 1]);
  world.mail.refuse = () => undefined;
  await world.pass(HOUR);
  expect(copies(world, emails)).toEqual([1, 0, 1, 1, 1]);
});

test('a practice reminder that falls due in an outage goes when it is over', async () => {
  const world = await withMailServer();
  const as = await world.newMember({ timeZone: 'UTC' });
  await world.call('PATCH /api/practice/rhythm', { as, body: { ...DEFAULT_RHYTHM, remindAt: '09:30' } });
  world.mail.refuse = () => '421 4.3.2 Not now';
  await world.pass(31 * MINUTE);
  world.mail.refuse = () => undefined;
  for (const wait of [20 * MINUTE, HOUR]) await world.pass(wait);
  expect(world.mail.to(as.email).filter(({ text }) => text.includes('daily reminder'))).toHaveLength(1);
});
