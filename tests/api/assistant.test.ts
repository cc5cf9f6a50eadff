import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { coached } from '../support/coached.ts';
import { newWorld } from '../support/world.ts';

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

  expect((await other.ok('GET /api/assistant')).chats).toEqual([]);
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
