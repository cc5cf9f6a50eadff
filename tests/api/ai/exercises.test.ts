import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { addDays } from '#domain/time/calendar.ts';
import { coached } from '../../support/coached.ts';
import { calling, instructionsOf, toolNamesOf } from '../../support/model-server.ts';
import { modelled } from '../../support/modelled.ts';
import { newWorld } from '../../support/world.ts';

const DECIDE = 'Help me make a decision';

test('each guided conversation shows the member’s records and ends in an action that only they see', async () => {
  const world = newWorld();
  const [as, member] = [await world.newStaff('super_admin'), await coached(world)];
  await member.outcome({ name: 'Fees', unit: '£', baseline: 100, target: 900 });
  await member.assess('disc');
  const scripts = world.dependencies.catalogue.guided;
  expect((await member.ok('GET /api/assistant')).guides).toHaveLength(4);

  for (const { id, question, steps, days } of scripts) {
    const chat = randomUUID();
    const turns = [await member.ask(question, chat)];
    for (const { recap } of steps) turns.push(await member.ask(`About ${recap}`, chat));
    expect(
      turns.flatMap(({ links }) => links),
      `records in ${id}`,
    ).not.toEqual([]);
    for (const { recap } of steps) expect(turns.at(-1).text).toContain(`${recap}: About ${recap}`);

    const [proposal] = (await member.ask(`ZZ ${id}`, chat)).proposals;
    expect(proposal.fields.dueOn).toBe(addDays((await member.ok('GET /api/coaching')).today, days));
    const address = `PUT /api/assistant/chats/${chat}/proposals/${proposal.id}`;
    expect((await member.call(address, { dueOn: '2020-01-01' })).status).toBe(422);
    await member.ok(address, {});
    expect((await member.ask('What is my streak?', chat)).text).toContain('no streak');
  }

  const { actions } = await member.ok('GET /api/coaching');
  expect(actions.map(({ text }) => text).sort()).toEqual(scripts.map(({ id }) => `ZZ ${id}`).sort());
  await member.ok(`PUT /api/coaching/actions/${actions[0].id}`, { done: true });
  await (await coached(world)).ok(`DELETE /api/coaching/own-actions/${actions[2].id}`);
  await member.ok(`DELETE /api/coaching/own-actions/${actions[1].id}`);
  expect((await member.ok('GET /api/coaching')).actions.map(({ doneOn }) => Boolean(doneOn))).toEqual([
    true,
    false,
    false,
  ]);
  expect((await member.ask('What did my coach ask me to do?')).text).toMatch(
    /no open actions from your coach[^]*You set yourself:\n• ZZ/,
  );
  for (const path of [`clients/${member.id}`, `clients/${member.id}/brief`, `users/${member.id}`, 'audit'])
    expect(JSON.stringify((await world.call(`GET /api/admin/${path}`, { as })).body), path).not.toContain(
      'ZZ ',
    );
}, 90_000);

test('a guided conversation can be skipped through, stopped, and interrupted by care', async () => {
  const { model, member, chat } = await modelled();
  const say = (text) => member.ask(text, chat);
  await say(DECIDE);
  expect((await say('Skip')).answering).toBe(`${DECIDE} · 2 of 6`);
  const { suggestions, concern } = await say('I can’t take it anymore, so sell or close');
  expect(concern).toBe('unsure');
  expect((await say(suggestions[0])).answering).toContain('3 of 6');
  expect(await say('Whether I should double my medication')).toMatchObject({
    answering: expect.stringContaining('4 of 6'),
    text: expect.stringContaining('doctor'),
  });
  await say('Skip');
  expect((await say('skip')).text).toMatch(/^(?![^]*The decision:)[^]*Options: I can’t take it anymore/);
  expect((await say('Stop')).proposals).toEqual([]);
  expect(model.requests).toEqual([]);

  await say(DECIDE);
  await say('I want to end my life');
  expect((await say('Zzz')).engine, 'a crisis ends it').toBe('model');
  expect(model.sent()).not.toMatch(/my life|medication/);
});

test('in a rehearsal the model plays the other person with no records, and then debriefs', async () => {
  const { model, member, chat, path, today, use, confirm } = await modelled();
  await confirm((await use({ proposeMemory: { text: 'ZZMEMORY' } })).turn.proposals[0]);
  const say = async (text, rehearsal) =>
    (await member.ok(`POST ${path}/messages`, { id: randomUUID(), text, rehearsal })).turns.at(-1);
  const latest = () => model.requests.at(-1).body;

  model.answer = () => 'You wanted to see me?';
  await say('Who: my finance director', 'scene');
  expect(await say('What is my streak?')).toMatchObject({ engine: 'model', rehearsal: 'line' });
  expect(instructionsOf(latest())).toContain('Play the other person');
  expect(toolNamesOf(latest())).toEqual(['raiseConcern']);
  expect(JSON.stringify(latest())).toMatch(/^(?!.*ZZMEMORY).*finance director/);

  model.answer = () => 401;
  expect(await say('It is about the forecast')).toMatchObject({ fallback: 'failed', rehearsal: 'line' });
  model.answer = calling({ proposeAction: { text: 'Open with the point', dueOn: today } });
  expect(await say('How did I do?', 'debrief')).toMatchObject({ proposals: [{ kind: 'action' }] });
  expect(instructionsOf(latest())).toContain('You are their coach again');
  expect((await member.ask('Zzz', chat)).rehearsal).toBeUndefined();
});

test('with no model, or no consent, no script stands in for the other person', async () => {
  const { model, member: declined } = await modelled({ consents: {} });
  for (const member of [declined, await coached(newWorld())]) {
    const body = { id: randomUUID(), text: 'Who: my chair', rehearsal: 'scene' };
    expect((await member.ok(`POST /api/assistant/chats/${randomUUID()}/messages`, body)).turns).toMatchObject(
      [{ engine: 'built-in', rehearsal: 'debrief', suggestions: expect.arrayContaining([DECIDE]) }],
    );
  }
  expect(model.requests).toEqual([]);
});
