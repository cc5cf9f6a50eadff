import { expect, test } from 'vitest';
import { HOUR } from '#domain/time/durations.ts';
import { leadRecords } from '#functions/features/sales/leads/collections.ts';
import { reportDelivery } from '#functions/features/sales/newsletter/results/report-delivery.ts';
import { addLeads, leadIdOf } from '#functions/features/sales/public.ts';
import { newSubscriber, withAdmin } from '../../support/console.ts';
import { uniqueEmail } from '../../support/stack.ts';

const SINCE = new Date('2021-03-04T10:00:00Z');
const person = (email, state, tags = []) => ({
  email,
  details: {},
  tags,
  consent: { state, source: 'Mailchimp', at: SINCE },
});
const bring = (world, people, dryRun = false) =>
  addLeads(world.dependencies, world.admin.id, people, { dryRun });
const leadAt = async (world, email) => (await world.read(`/leads/${leadIdOf(email)}`)).lead;
const NEWS = { segment: 'everyone', subject: 'News', message: 'Hello.' };

test('a tag holds commas and any script, and is one tag in any case', async () => {
  const world = await withAdmin();
  const [one, other] = [await newSubscriber(world), await newSubscriber(world)];
  const tag = ({ email }, tag, isOn = true) =>
    world.act(`PATCH /leads/${leadIdOf(email)}/tags`, { tag, isOn });
  for (const name of ['Webinar, May', 'WEBINAR,  may', 'Οδός', 'ΟΔΌΣ', '東京']) await tag(one, name);
  await tag(other, 'webinar, may');
  await tag(one, 'οδόσ', false);
  expect((await leadAt(world, one.email)).tags).toEqual(['Webinar, May', '東京']);
  expect((await leadAt(world, other.email)).tags).toEqual(['Webinar, May']);
  expect((await world.read('/tags')).tags).toEqual(['Webinar, May', 'Οδός', '東京']);
  expect((await tag(one, ' ')).body.error.message).toBe('A tag is required');
});

test('an import brings consent and tags quietly, once, and never undoes a stop', async () => {
  const world = await withAdmin();
  const [gone, leaving, fresh, dead] = [
    await newSubscriber(world),
    await newSubscriber(world),
    uniqueEmail(),
    uniqueEmail(),
  ];
  await gone.leave();
  const people = [
    person(gone.email, 'subscribed'),
    person(leaving.email, 'unsubscribed'),
    person(fresh, 'subscribed', ['Client']),
    person(dead, 'bounced'),
  ];
  const told = (results) => results.map(({ outcome, consent }) => `${outcome} ${consent}`);
  const expected = ['unchanged unsubscribed', 'updated unsubscribed', 'added subscribed', 'added bounced'];
  expect(told(await bring(world, people, true))).toEqual(expected);
  expect(await world.stored(leadRecords)).toHaveLength(2);
  expect(told(await bring(world, people))).toEqual(expected);
  expect((await bring(world, people)).map(({ outcome }) => outcome)).toEqual(Array(4).fill('unchanged'));
  expect(await leadAt(world, fresh)).toMatchObject({
    tags: ['Client'],
    consentRecord: { source: 'Mailchimp', at: SINCE.toISOString() },
  });

  world.clock.advanceDays(3);
  expect(await world.mailTo(fresh)).toEqual([]);
  await world.act('PUT /broadcasts/a', NEWS);
  expect(await world.mailTo(fresh)).toMatchObject([{ subject: 'News' }]);
  expect((await world.read('/broadcasts')).items).toMatchObject([{ sent: 1 }]);
});

test.each(['bounced', 'complained'])(
  'an address that %s gets no marketing until its owner asks again',
  async (event) => {
    const world = await withAdmin();
    const { email } = await newSubscriber(world);
    await world.jobs.sweep();
    const report = { event, email: email.toUpperCase(), at: world.clock.now(), source: 'Postmark' };
    await reportDelivery(world.dependencies, report);
    await bring(world, [person(email, 'subscribed')]);
    expect(await leadAt(world, email)).toMatchObject({
      consent: event,
      consentRecord: { source: 'Postmark' },
    });
    const before = (await world.mailTo(email)).length;
    world.clock.advanceDays(20);
    expect(await world.mailTo(email)).toHaveLength(before);

    await newSubscriber(world, email);
    world.clock.advance(HOUR);
    await reportDelivery(world.dependencies, report);
    expect((await leadAt(world, email)).consent).toBe('subscribed');
  },
);
