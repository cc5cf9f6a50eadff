import { expect, test, vi } from 'vitest';
import { segmentsFor } from '#domain/sales/newsletter/broadcasts/segments.ts';
import { MINUTE } from '#domain/time/durations.ts';
import { leadRecords } from '#functions/features/sales/leads/collections.ts';
import { leadIdOf } from '#functions/features/sales/leads/record-activity.ts';
import { broadcastRecords } from '#functions/features/sales/newsletter/broadcasts/collections.ts';
import { newSubscription, subscriptions } from '#functions/features/sales/newsletter/subscriptions.ts';
import { announce } from '#platform/member-events.ts';
import { members } from '#platform/people.ts';
import { newSubscriber, withAdmin } from '../../support/console.ts';
import { fullMail } from '../../support/full-mail.ts';
import { linkIn } from '../../support/mail-links.ts';
import { PRICING } from '../../support/pricing.ts';
import { uniqueEmail } from '../../support/stack.ts';
import { newWorld } from '../../support/world.ts';

const DRAFT = { segment: 'everyone', subject: 'News', message: 'One.\r\n\r\nTwo.', buttonLink: '/pricing' };
const copiesTo = async (world, email) =>
  (await world.mailTo(email)).filter(({ subject }) => subject === 'News');

test('a broadcast is previewed, tested, and sent once to those who agreed, who can leave in one click', async () => {
  const world = await withAdmin();
  const [willing, gone, unconfirmed] = [
    await newSubscriber(world),
    await newSubscriber(world),
    uniqueEmail(),
  ];
  await gone.leave();
  await world.call('POST /api/newsletter', { body: { email: unconfirmed } });

  expect((await world.act('POST /broadcast-previews', DRAFT)).body).toMatchObject({
    audience: 1,
    text: expect.stringContaining(`One.\n\nTwo.\n\nRead more: ${world.dependencies.linkTo('/pricing')}`),
  });
  await world.act('POST /broadcast-tests', DRAFT);
  expect(await world.mailTo(world.admin.email)).toMatchObject([{ subject: '[Test] News' }]);
  for (let time = 0; time < 2; time++) expect((await world.act('PUT /broadcasts/a', DRAFT)).status).toBe(200);
  expect([await copiesTo(world, gone.email), await copiesTo(world, unconfirmed)]).toEqual([[], []]);
  const copies = await copiesTo(world, willing.email);
  expect(copies).toHaveLength(1);
  expect((await world.read('/broadcasts')).items).toMatchObject([{ status: 'sent', sent: 1, audience: 1 }]);
  expect(await world.actions()).toEqual(['broadcast.started', 'broadcast.tested']);

  const { headers } = (await fullMail(willing.email)).find(({ subject }) => subject === 'News');
  expect(headers).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
  const oneClick = new URL(/List-Unsubscribe: <(.+)>/.exec(headers)[1]);
  expect(oneClick.search).toBe(linkIn(copies[0], '/newsletter/unsubscribe').search);
  const audience = async () => (await world.act('POST /broadcast-previews', DRAFT)).body.audience;
  await world.call(`GET ${oneClick.pathname}${oneClick.search}`);
  expect(await audience(), 'a scanner only opens the link').toBe(1);
  await world.call(`POST ${oneClick.pathname}${oneClick.search}`, { body: 'List-Unsubscribe=One-Click' });
  expect(await audience()).toBe(0);
  expect((await world.act('PUT /broadcasts/b', DRAFT)).body.error.message).toContain(
    'Nobody in this segment',
  );
});

test('each segment holds the right people', async () => {
  const world = await withAdmin();
  const [lead, member] = [await newSubscriber(world), await world.newMember()];
  await world.newMember();
  await members.in(world.db).doc(member.id).update({ emailVerified: true, 'notifications.marketing': true });
  await world.db.runTransaction(async (transaction) =>
    announce(world.dependencies, transaction, 'marketingChanged', member.id),
  );
  await world.jobs.sweep();
  await world.act(`PUT /users/${member.id}/grant`, { plan: 'spirit' });
  await world.jobs.sweep();

  const reached = {};
  for (const segment of Object.keys(segmentsFor(PRICING.plans))) {
    const { audience } = (await world.act('POST /broadcast-previews', { ...DRAFT, segment })).body;
    if (audience) reached[segment] = audience;
  }
  expect(reached).toEqual({ everyone: 2, leads: 1, members: 1, active: 1, spirit: 1 });
  await world.act('PUT /broadcasts/a', { ...DRAFT, segment: 'spirit' });
  expect([(await copiesTo(world, member.email)).length, (await copiesTo(world, lead.email)).length]).toEqual([
    1, 0,
  ]);
});

test('through an outage, a pause, a dead address and an unsubscribe, nobody gets it twice', async () => {
  const world = await withAdmin();
  await newSubscriber(world);
  await world.jobs.sweep();
  const [model] = await world.stored(leadRecords);
  const batch = world.db.batch();
  for (const email of Array.from({ length: 29 }, () => uniqueEmail())) {
    batch.set(leadRecords.in(world.db).doc(leadIdOf(email)), { ...model, email });
    batch.set(subscriptions.in(world.db).doc(leadIdOf(email)), newSubscription());
  }
  await batch.commit();
  const inOrder = (await world.stored(leadRecords)).map(({ email }) => email);

  const accepted = [];
  let failsAt = inOrder[5];
  vi.spyOn(world.dependencies.mailer, 'send').mockImplementation(async ({ to }) => {
    if (to === failsAt) throw new Error('The mail server is down');
    if (to === inOrder[2])
      throw Object.assign(new Error('No such user'), {
        command: 'RCPT TO',
        response: '550 5.1.1 No such user',
      });
    accepted.push(to);
  });
  const progress = async () => (await world.jobs.sweep(), (await world.read('/broadcasts')).items[0]);

  await world.act('PUT /broadcasts/a', DRAFT);
  expect(await progress()).toMatchObject({
    status: 'sending',
    sent: 4,
    refused: 1,
    problem: 'The mail server is down',
  });
  failsAt = undefined;
  await world.act('PATCH /broadcasts/a', { status: 'paused' });
  world.clock.advance(2 * MINUTE);
  expect(await progress()).toMatchObject({ status: 'paused', sent: 4 });

  // As if the runner had died before it could record any progress.
  await broadcastRecords.in(world.db).doc('a').update({ cursor: null, sent: 0, refused: 0 });
  const setConsent = (email, consent) =>
    leadRecords
      .in(world.db)
      .doc(leadIdOf(email))
      .set({ ...model, email, consent });
  await setConsent(inOrder[2], 'subscribed');
  await setConsent(inOrder[29], 'unsubscribed');
  await world.act('PATCH /broadcasts/a', { status: 'sending' });
  expect(await progress()).toMatchObject({ status: 'sent', sent: 28, refused: 1, problem: null });
  expect(accepted.sort()).toEqual(inOrder.slice(0, 29).toSpliced(2, 1).sort());
  expect((await world.read(`/leads/${leadIdOf(inOrder[2])}`)).lead.consent).toBe('bounced');
  expect(await world.actions()).toEqual(['broadcast.paused', 'broadcast.resumed', 'broadcast.started']);
});

test('a bad link, or email being off, is said at once', async () => {
  const world = await withAdmin(newWorld({ settings: { SMTP_URL: '' } }));
  const bad = await world.act('POST /broadcast-previews', { ...DRAFT, buttonLink: 'pricing page' });
  expect(bad.body.error.fields.buttonLink).toContain('full address');
  expect((await world.act('PUT /broadcasts/a', DRAFT)).body.error.message).toContain('SMTP_URL');
});
