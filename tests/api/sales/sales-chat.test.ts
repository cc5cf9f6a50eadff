import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { MINUTE } from '#domain/time/durations.ts';
import { leadRecords } from '#functions/features/sales/leads/collections.ts';
import { conversations, newConversation } from '#functions/features/sales/sales-chat/conversations.ts';
import { openChat, withOwnInbox } from '../../support/chat.ts';
import { materialOf, saying, startModel } from '../../support/model-server.ts';
import { uniqueEmail } from '../../support/stack.ts';
import { newWorld } from '../../support/world.ts';

test('a chat is scored through its stages, and the address in it becomes a lead', async () => {
  const { world, staffEmail } = withOwnInbox();
  const chat = openChat(world);
  const email = uniqueEmail();
  expect(await chat.say('I am the founder of a small agency')).toMatchObject({ score: 20, stage: 'warm' });
  expect(await chat.say('What does it cost?')).toMatchObject({ score: 35, stage: 'warm' });
  expect(await chat.say(`Reach me at ${email.toUpperCase()}.`)).toMatchObject({ score: 45, stage: 'hot' });
  const booked = await chat.say('Can I book a call?');
  expect(booked).toMatchObject({ score: 70, stage: 'qualified' });
  expect(booked.messages.at(-1).links).toMatchObject([{ href: '/book' }]);

  expect(await world.stored(leadRecords)).toMatchObject([
    { email, score: 70, details: { role: 'founder' }, consent: 'none' },
  ]);
  expect(await world.mailTo(staffEmail)).toMatchObject([{ subject: 'Qualified Lead Detected!' }]);
});

test('the chat names the question that it answers, and offers the closest when it is not sure', async () => {
  const chat = openChat(newWorld());
  const reply = async (text) => (await chat.say(text)).messages.at(-1);
  expect((await reply('How do I cancel?')).text).toMatch(
    /^From our answer to “How do I cancel\?”\s+Cancel your/,
  );

  const unsure = await reply('Could my sister cancel on my behalf from Peru?');
  expect(unsure.text).not.toMatch(/From our answer|116 123/);
  expect(unsure.suggestions).toEqual(expect.arrayContaining(['How do I cancel?', 'Talk to a person']));
  for (const button of unsure.suggestions.slice(0, -1))
    expect((await reply(button)).text).toContain(`“${button}”`);
});

test('a word of booking or of price earns its points, and no answer to something else', async () => {
  const world = newWorld();
  for (const [text, score] of [
    ['I don’t want to book a call', 25],
    ['What is the cost of parking at your office?', 15],
  ]) {
    const said = await openChat(world).say(text);
    expect(said.score, text).toBe(score);
    expect(said.messages.at(-1).text, text).not.toMatch(/From our answer|choose a time|£/);
  }
});

test('a model must name the answer that it draws on, and never rewords a price', async () => {
  const model = await startModel();
  const world = newWorld({ settings: model.settings });
  async function reply(text, question) {
    model.answer = (request) =>
      saying('In my words.', {
        sources: [
          99,
          ...materialOf(request).answers.flatMap((one) => (one.question === question ? one.id : [])),
        ],
      });
    return (await openChat(world).say(text)).messages.at(-1);
  }
  expect(await reply('Will it run on my Pixel?', 'Is there an app for iPhone or Android?')).toMatchObject({
    text: 'From our answer to “Is there an app for iPhone or Android?”\n\nIn my words.',
    name: 'AI model',
  });
  expect((await reply('Is it dear?', 'How much does it cost?')).text).toMatch(/^(?![^]*my words)[^]*£297/);
  expect(await reply('Is there an app for Android?')).toMatchObject({
    text: expect.stringMatching(/^I am not sure/),
    suggestions: expect.arrayContaining(['Is there an app for iPhone or Android?']),
  });
  expect((await reply('Is there an app for iPhone or Android?')).text).toContain('It runs in the browser.');
});

test('a message sent twice counts once, a bad one is named, and another token sees nothing', async () => {
  const world = newWorld();
  const chat = openChat(world);
  const id = randomUUID();
  await chat.say('What is the price?', id);
  expect(await chat.say('What is the price?', id)).toMatchObject({
    score: 15,
    messages: [{ from: 'visitor' }, { from: 'bot' }],
  });
  expect((await chat.post('  ')).body.error.message).toBe('Please write a message');
  expect((await chat.post('x'.repeat(4001))).body.error.message).toContain('4,000');
  expect((await openChat(world).read()).messages).toEqual([]);
  expect((await world.call(`GET ${chat.inbox.replace('/admin', '')}`)).status).toBe(422);
});

test('out of hours it says when a person will answer, and their answer follows by email', async () => {
  const { world, staffEmail } = withOwnInbox({ now: '2026-06-13T10:00:00Z' });
  const [chat, as, email] = [openChat(world), await world.newStaff(), uniqueEmail()];
  expect((await world.call('GET /api/chat-availability')).body).toEqual({ backAt: 'Monday at 09:00 BST' });
  expect((await chat.say('Can I speak to someone?')).messages.at(-1).text).toContain('Monday at 09:00');
  await chat.say(`Talk to a person: ${email}`);
  expect(await world.mailTo(staffEmail)).toHaveLength(1);
  expect((await world.call('GET /api/admin/chats?show=open', { as })).body.items).toMatchObject([
    { email, status: 'waiting' },
  ]);

  world.clock.advance(5 * MINUTE);
  const reply = { as, body: { id: randomUUID(), text: 'Here I am.' } };
  await world.call(`POST ${chat.inbox}/messages`, reply);
  await world.call(`POST ${chat.inbox}/messages`, reply);
  expect((await chat.read()).messages.slice(-2)).toMatchObject([
    { from: 'notice' },
    { from: 'staff', text: 'Here I am.' },
  ]);
  expect(await world.mailTo(email)).toMatchObject([{ text: expect.stringContaining('Here I am.') }]);

  await world.call(`PUT ${chat.inbox}/status`, { as, body: { status: 'bot' } });
  expect((await chat.say('Thanks')).messages.at(-1).from).toBe('bot');
  expect((await world.call('GET /api/admin/chats?show=open', { as })).body.items).toEqual([]);
});

test('when a person takes over as a question arrives, no automatic reply follows the hand-over', async () => {
  const world = newWorld();
  const [chat, as] = [openChat(world), await world.newStaff()];
  await chat.say('Hello');
  await Promise.all([
    world.call(`PUT ${chat.inbox}/status`, { as, body: { status: 'staff' } }),
    chat.say('What does it cost?'),
  ]);
  const { messages } = await chat.say('Is anyone there?');

  const handOver = messages.findIndex(({ text }) => text.includes('has joined the chat'));
  expect(handOver).toBeGreaterThan(0);
  expect(messages.slice(handOver).filter(({ from }) => from === 'bot')).toEqual([]);
  expect(messages.filter(({ from }) => from === 'visitor')).toHaveLength(3);
});

test('a chat goes only to an address that the visitor gives as their own', async () => {
  const { world, staffEmail } = withOwnInbox();
  const [chat, as] = [openChat(world), await world.newStaff()];
  const [manager, own] = [uniqueEmail('manager'), uniqueEmail()];
  await chat.say('Talk to a person');
  for (const text of [`My manager is ${manager}`, `I wrote to ${staffEmail}`, staffEmail])
    await chat.say(text);
  const { messages } = await chat.say(`Put ${own} on the file`);
  expect(messages.at(-1)).toMatchObject({
    text: expect.stringContaining('your own address?'),
    suggestions: [`My email is ${own}`],
  });
  expect(await world.stored(leadRecords)).toEqual([]);

  expect((await chat.say(`My email is ${own}`)).messages.at(-1).text).toMatch(/^Thank you.*right one\.$/);
  await chat.say(`Can you copy in ${manager}?`);
  world.clock.advance(5 * MINUTE);
  await world.call(`POST ${chat.inbox}/messages`, { as, body: { id: randomUUID(), text: 'For you.' } });
  expect(await world.mailTo(own)).toHaveLength(1);
  expect(await world.mailTo(manager)).toEqual([]);
  expect(await world.stored(leadRecords)).toMatchObject([{ email: own }]);
});

test('the question about an address can be answered with a plain yes or no', async () => {
  const world = newWorld();
  const [chat, other, own] = [openChat(world), uniqueEmail(), uniqueEmail()];
  await chat.say(`Put ${other} on the file`);
  expect((await chat.say('no')).messages.at(-1).text).toMatch(/^Then we will not write/);
  await chat.say('yes');
  expect(await world.stored(leadRecords)).toEqual([]);
  await chat.say(`Put ${own} on the file`);
  await chat.say('Yes, it is');
  expect(await world.stored(leadRecords)).toMatchObject([{ email: own }]);
});

test('a chat stored under an address that it only mentioned is no longer tied to it', () => {
  const at = new Date();
  const emailOf = (text) =>
    conversations.open({
      ...newConversation('/', at),
      v: 1,
      email: 'jo@example.org',
      messages: [{ id: '1', from: 'visitor', text, at }],
    }).email;
  expect(['My manager is jo@example.org', 'Reach me at jo@example.org'].map(emailOf)).toEqual([
    null,
    'jo@example.org',
  ]);
});

async function answeredChat() {
  const { world, staffEmail } = withOwnInbox();
  const [chat, as, email] = [openChat(world), await world.newStaff(), uniqueEmail()];
  await chat.say('Can I get a human?');
  await chat.say(`My email address is ${email}`);
  const reply = (text) => world.call(`POST ${chat.inbox}/messages`, { as, body: { id: randomUUID(), text } });
  await reply('First reply.');
  const mailAfter = (minutes, to) => (world.clock.advance(minutes * MINUTE), world.mailTo(to));
  return { world, chat, as, email, staffEmail, reply, mailAfter };
}

test('replies just after the visitor left are marked unread and emailed together, and ones that they saw are not', async () => {
  const { world, chat, email, reply, mailAfter } = await answeredChat();
  await reply('Second reply.');
  await openChat(world).see(99);
  expect((await chat.read()).unread).toBe(2);
  expect(await mailAfter(0, email)).toEqual([]);
  expect(await mailAfter(3, email)).toMatchObject([
    { text: expect.stringMatching(/First reply[^]*Second reply/) },
  ]);

  await chat.say('Back again');
  await reply('Third reply.');
  await chat.see((await chat.read()).messages.length);
  expect((await chat.read()).unread).toBe(0);
  expect(await mailAfter(3, email)).toHaveLength(1);
});

test('a question that the team leaves unanswered goes back in the queue, and they are told', async () => {
  const { world, chat, as, staffEmail, reply, mailAfter } = await answeredChat();
  await chat.say('And for a team of five?');
  await reply('Yes.');
  await chat.say('Thanks');
  expect(await mailAfter(3, staffEmail)).toHaveLength(1);

  await chat.say('And for ten?');
  expect((await world.call('GET /api/admin/chats', { as })).body.items).toMatchObject([
    { isUnanswered: true },
  ]);
  expect(await mailAfter(3, staffEmail)).toHaveLength(2);
  const { status, messages } = await chat.read();
  expect([status, messages.at(-1).text]).toEqual(['waiting', expect.stringContaining('told the team')]);
});

test('a visitor who comes back the next day is answered at once, and the team is told', async () => {
  const { world, chat, staffEmail } = await answeredChat();
  world.clock.advanceDays(1);
  const { status, messages } = await chat.say('What does it cost?');
  expect([status, messages.at(-1).text]).toEqual(['waiting', expect.stringMatching(/£297[^]*told the team/)]);
  expect(await world.mailTo(staffEmail)).toHaveLength(2);
});
