import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { coached } from '../../support/coached.ts';
import { newCoachedMember } from '../../support/coaching.ts';
import { EVENT, newEvent } from '../../support/programme.ts';
import { newWorld } from '../../support/world.ts';

test('a conversation is stored once, follows up, belongs to one member and can be cleared', async () => {
  const world = newWorld();
  const [member, other, chat] = [await coached(world), await coached(world), randomUUID()];
  await member.wear([...Array(7).fill(400), ...Array(7).fill(480)]);
  const message = { id: randomUUID(), text: 'How did I sleep?' };
  for (let tries = 0; tries < 2; tries++)
    await member.ok(`POST /api/assistant/chats/${chat}/messages`, message);
  expect((await member.ask('And last week?', chat)).text).toMatch(/before the last 7.*8 h 0 min/);
  await other.ask('Hello', chat);
  await other.ok('DELETE /api/assistant/chats');

  expect(await other.ok('GET /api/assistant')).toMatchObject({ chats: [], locked: false });
  expect((await member.ok('GET /api/assistant')).chats).toMatchObject([
    { title: message.text, turns: [{ engine: 'built-in' }, { question: 'And last week?' }] },
  ]);
  expect(
    (
      await member.call(`POST /api/assistant/chats/${chat}/messages`, {
        id: randomUUID(),
        text: 'x'.repeat(4001),
      })
    ).status,
  ).toBe(422);
});

test('a member is told what they have booked', async () => {
  const world = newWorld();
  const [member, chat] = [await coached(world), randomUUID()];
  expect((await member.ask('When is my next event?')).text).toBe('You have no event booked.');

  await member.ok(`PUT /api/events/${await newEvent(world, await world.newStaff())}/registration`);
  for (const question of ['When is my next event?', 'what’s coming up', 'Do I have anything booked?'])
    expect((await member.ask(question, chat)).text, question).toMatch(
      new RegExp(`^Next in your diary:\\n• ${EVENT.title}: \\w+day .*\\d\\d:\\d\\d to `),
    );
  expect((await member.ask('When’s my next coaching session?', chat)).text).toMatch(
    /^You have no one-to-one session booked\.\s+Next in your diary/,
  );
});

test('a member is told what their coach asked of them, and of their past sessions', async () => {
  const { world, coach, member, act } = await newCoachedMember();
  const ask = async (text) =>
    (await act(`POST /api/assistant/chats/${randomUUID()}/messages`, { id: randomUUID(), text })).turns[0];
  expect((await ask('What did my coach ask me to do?')).text).toBe(
    'You have no open actions from your coach.',
  );
  const [done, open] = [randomUUID(), randomUUID()];
  await act(`PUT ~/actions/${done}`, { text: 'Send the pitch', dueOn: '2026-06-11' }, coach);
  await act(`PUT ~/actions/${open}`, { text: 'Ring two clients', dueOn: '2026-06-12' }, coach);
  await act(`PUT /api/coaching/actions/${done}`, { done: true });
  expect(await ask('whats my homework')).toMatchObject({
    answering: 'What did my coach ask me to do?',
    text: 'Still to do:\n• Ring two clients (due 12 June 2026)',
  });

  const [{ start }] = (await act('GET /api/session-slots?kind=coaching')).slots;
  await act(`PUT /api/sessions/${randomUUID()}`, { kind: 'coaching', start, topic: 'Hiring' }, member);
  expect((await ask('When did I last see my coach?')).text).toMatch(/^You have not had/);
  expect((await ask('How many sessions do I have left?')).text).toMatch(/you have 0 left/);
  world.clock.advanceDays(10);
  expect((await ask('When did I last see my coach?')).text).toMatch(/1 session[^]*June 2026.*“Hiring”/);
});

test('when it is unsure it offers questions, and a tap answers for the days and subject first asked about', async () => {
  const member = await coached(newWorld());
  await member.wear([400, 410, 420]);
  await member.write('The harvest was late.\nLunch was good.');
  for (const [message, button, answer] of [
    ['Was my sleep on Monday wrecked by the zeppelin?', 'How did I sleep on 8 June 2026?', '7 h 0 min'],
    [
      'Did I scribble any gibberish in my journal about the harvest today?',
      'What did I write in my journal about the harvest today?',
      '“The harvest was late.”',
    ],
  ]) {
    const unsure = await member.ask(message);
    expect(unsure.answering).toBeUndefined();
    expect(unsure).toMatchObject({
      suggestions: expect.arrayContaining([button]),
      links: [{ label: 'Write to your coach' }],
    });
    expect(await member.ask(button)).toMatchObject({
      answering: button,
      text: expect.stringContaining(answer),
    });
  }
});

test('a dilemma is offered a guided conversation, and so is something with nothing close', async () => {
  const member = await coached(newWorld());
  const offered = async (text) => (await member.ask(text)).suggestions;
  for (const dilemma of [
    'I think I have to let my CFO go after nine years, and I feel awful',
    'My co-founder and I had a blazing quarrel about equity. What now?',
  ])
    expect((await offered(dilemma))[0], dilemma).toBe('Help me prepare for a hard conversation');
  expect(await offered('Zzz qqq?')).toContain('Help me make a decision');
  expect(await member.ask('I cannot make up my mind')).toMatchObject({ guide: { id: 'decision' } });
});

test('a visitor is answered from the articles, and is never quoted a lesson', async () => {
  const world = newWorld();
  const path = `/api/visitor-assistant/${randomUUID()}`;
  const ask = async (text) =>
    (await world.call(`POST ${path}/messages`, { body: { id: randomUUID(), text } })).body.turns.at(-1);
  for (const starter of (await world.call(`GET ${path}`)).body.starters)
    expect((await ask(starter)).links[0].href, starter).toMatch(/^\/blog\//);
  expect((await ask('I can’t go on like this')).text).toContain('Samaritans');

  for (const { title, passages, exercise } of world.dependencies.catalogue.courses.flatMap(
    ({ lessons }) => lessons,
  )) {
    const { text } = await ask(title);
    for (const paid of [exercise, ...passages.map((passage) => passage.text.slice(0, 60))])
      expect(text).not.toContain(paid);
  }
  await world.call(`DELETE ${path}`);
  expect((await world.call(`GET ${path}`)).body.turns).toEqual([]);
});
