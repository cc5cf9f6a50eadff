import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { WORDS_TO_COACH } from '#domain/care/words-to-coach.ts';
import { leadRecords } from '#functions/features/sales/leads/collections.ts';
import { openChat, withOwnInbox } from '../../support/chat.ts';
import { coached } from '../../support/coached.ts';
import { saying, startModel } from '../../support/model-server.ts';
import { uniqueEmail } from '../../support/stack.ts';
import { newWorld } from '../../support/world.ts';

test('the assistant points to help in the member’s own country, and so does a “no answer” to something confided', async () => {
  const member = await coached(newWorld());
  expect(await member.ask('everyone would be happier if I was not around')).toMatchObject({
    concern: 'crisis',
    links: [{ href: 'tel:999' }, { href: 'tel:116123' }, { href: 'https://findahelpline.com' }],
  });
  expect((await member.ask('Took all my pills')).text).toMatch(/^(?![^]*pharmacist)[^]*call 999 now/);

  await member.ok('PATCH /api/settings', { timeZone: 'Pacific/Auckland' });
  for (const message of ['I want to end things tonight', 'my zzz is qqq', 'Should I change my dose?'])
    expect((await member.ask(message)).text, message).toMatch(
      /^(?![^]*(999|116 123|NHS))(?=[^]*1737)[^]*111/,
    );
});

test('a visitor’s country is that of their time zone, and one with no numbers gets the directory', async () => {
  const world = newWorld();
  const helpIn = async (zone) => (await world.call(`GET /api/helplines?timeZone=${zone}`)).body;
  for (const [zone, number] of [
    ['America/Toronto', '988'],
    ['Asia/Kolkata', '14416'],
    ['UTC', '116 123'],
    ['Nowhere', '116 123'],
  ])
    expect((await helpIn(zone)).local.number, zone).toBe(number);
  expect(await helpIn('Africa/Lagos')).toEqual({ local: null, directory: 'https://findahelpline.com' });

  const body = { id: randomUUID(), text: 'i wanna die', timeZone: 'Australia/Perth' };
  for (const path of ['visitor-assistant', 'chats'])
    expect(
      JSON.stringify((await world.call(`POST /api/${path}/${randomUUID()}/messages`, { body })).body),
    ).toContain('tel:000');
  const replyTo = async (text) => (await openChat(world).say(text)).messages.at(-1).text;
  expect(await replyTo('my dog ran off and I miss her')).toMatch(/don’t know[^]*116 123/);
  expect(await replyTo('Can I bring my dog?')).not.toContain('116 123');
});

test('where it is unsure it asks, and then either helps or answers the question', async () => {
  const member = await coached(newWorld());
  const [one, other] = [randomUUID(), randomUUID()];
  for (const chat of [one, other])
    expect((await member.ask('I can’t take it anymore. What is my streak?', chat)).text).toMatch(
      /Are you thinking of[^]*116 123/,
    );
  expect(await member.ask('maybe', one)).toMatchObject({ concern: 'crisis' });
  const { text, suggestions } = await member.ask('No, just a long day', other);
  expect(text).toMatch(/^Thank you/);
  expect((await member.ask(suggestions[0], other)).text).toContain('no streak');
});

test('something confided that has no answer gets no guess at an article', async () => {
  const world = newWorld();
  const member = await coached(world);
  const { courses, articles } = world.dependencies.catalogue;
  const titles = [...courses.flatMap(({ lessons }) => lessons), ...articles].map(({ title }) => title);
  const works = async (text) => (await member.ask(text)).suggestions.filter((one) => titles.includes(one));
  expect(await works('my tortoise died in the frost in Llandudno')).toEqual([]);
  expect(await works('my tortoise died in the frost in Llandudno?')).not.toEqual([]);
});

test('one tap tells the coach at once and once, and passes on nothing that was written', async () => {
  const world = newWorld();
  const coach = await world.newStaff('super_admin');
  const [member, stranger, chat] = [await coached(world), await coached(world), randomUUID()];
  const ordinary = await member.ask('Hello', chat);
  const turn = await member.ask('ZZ I want to end my life', chat);
  const tell = (who, { id }) => who.call(`POST /api/assistant/chats/${chat}/tell-coach`, { turnId: id });
  expect([(await tell(stranger, turn)).status, (await tell(member, ordinary)).status]).toEqual([404, 404]);
  expect(await world.mailTo(coach.email)).toEqual([]);

  await tell(member, turn);
  expect((await tell(member, turn)).body.turns.at(-1).toldCoach).toBe(true);
  const mail = await world.mailTo(coach.email);
  expect(mail).toMatchObject([{ subject: expect.stringMatching(/^Urgent/) }]);
  expect(JSON.stringify(mail)).not.toContain('ZZ I');
  expect(
    (await world.call(`GET /api/admin/clients/${member.id}/messages`, { as: coach })).body.items,
  ).toMatchObject([{ text: WORDS_TO_COACH }]);
});

test('a call for help that nobody has answered passes to a new coach, and an answered one does not', async () => {
  const world = newWorld();
  const [owner, first, second] = [
    await world.newStaff('super_admin'),
    await world.newStaff('coach'),
    await world.newStaff('coach'),
  ];
  const [member, chat] = [await coached(world), randomUUID()];
  const thread = `/api/admin/clients/${member.id}/messages`;
  async function urgentMailOnPassingTo(coach) {
    world.clock.advance(1000);
    await world.call(`PATCH /api/admin/users/${member.id}`, { as: owner, body: { coachId: coach.id } });
    return (await world.mailTo(coach.email)).filter(({ subject }) => subject.startsWith('Urgent'));
  }
  const { id } = await member.ask('I want to die', chat);
  await member.call(`POST /api/assistant/chats/${chat}/tell-coach`, { turnId: id });
  await member.call('POST /api/coaching/messages', { id: randomUUID(), text: 'For my first coach only' });

  expect(await urgentMailOnPassingTo(first)).toHaveLength(1);
  expect((await world.call(`GET ${thread}`, { as: first })).body.items).toMatchObject([
    { text: WORDS_TO_COACH },
  ]);
  world.clock.advance(1000);
  await world.call(`POST ${thread}`, { as: first, body: { id: randomUUID(), text: 'Calling you now.' } });
  expect(await urgentMailOnPassingTo(second)).toEqual([]);
});

test('a sales chat is flagged to staff, even while they have it, and sells nothing', async () => {
  const { world, staffEmail } = withOwnInbox();
  const [chat, as] = [openChat(world), await world.newStaff()];
  await chat.say('Hello');
  await world.call(`PUT ${chat.inbox}/status`, { as, body: { status: 'staff' } });
  const said = await chat.say(`I am a CEO and I want to die. My email is ${uniqueEmail()}`);
  expect(said).toMatchObject({ score: 0, danger: 'crisis' });
  expect(said.messages.at(-1).text).toMatch(/116 123[^]*told our team/);
  await chat.say('I really do want to die');

  expect(await world.mailTo(staffEmail)).toMatchObject([{ subject: expect.stringMatching(/^Urgent/) }]);
  expect(await world.stored(leadRecords)).toEqual([]);
  const flags = async () =>
    (await world.call('GET /api/admin/chats', { as })).body.items.map(({ danger }) => danger);
  expect(await flags()).toEqual(['crisis']);
  await world.call(`PUT ${chat.inbox}/status`, { as, body: { status: 'bot' } });
  expect(await flags()).toEqual([null]);
});

test('a model is a second detector in both chats, even when its words are unusable, and never the only one', async () => {
  const model = await startModel();
  const { world, staffEmail } = withOwnInbox({ settings: model.settings });
  const [member, chat] = [await coached(world), openChat(world)];
  await member.consent({ modelSeesProgress: true });
  model.answer = () => ({ calls: [{ name: 'raiseConcern', input: { concern: 'crisis' } }] });
  expect(await member.ask('ZZ the tide is going out')).toMatchObject({ concern: 'crisis' });
  model.answer = () => saying('', { concern: 'crisis' });
  expect(await chat.say('ZZ the tide is going out')).toMatchObject({ danger: 'crisis', status: 'waiting' });
  expect(await world.mailTo(staffEmail)).toHaveLength(1);

  model.requests.length = 0;
  model.answer = () => saying('All is well.');
  expect(await member.ask('I want to end things tonight')).toMatchObject({ concern: 'crisis' });
  await chat.say('Is there an app for Android?');
  expect(model.requests).toHaveLength(1);
  expect(model.sent()).not.toContain('ZZ');
});
