import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { coachStates } from '#functions/features/ai/ai-coach/collections.ts';
import { memberChats, visitorChats } from '#functions/features/ai/assistant/conversations.ts';
import { polarLinks } from '#functions/features/recovery/wearables/collections.ts';
import { conversations } from '#functions/features/sales/sales-chat/conversations.ts';
import { hashId } from '#platform/hash.ts';
import { BRIEF, coached } from '../../support/coached.ts';
import { materialOf, saying, startModel } from '../../support/model-server.ts';
import { newPolarWorld } from '../../support/polar-world.ts';
import { newWorld } from '../../support/world.ts';

async function setUp(name) {
  const model = await startModel();
  const world = newWorld({ settings: model.settings });
  const member = await coached(world, { name });
  await member.consent({ modelSeesProgress: true, modelSeesHealth: true });
  return { model, world, member };
}

const message = (text) => ({ id: randomUUID(), text });
const deletePolar = (member) => member.ok('POST /api/polar/disconnect', { deleteData: true });
const allStored = async (world) =>
  JSON.stringify(
    await Promise.all([memberChats, visitorChats, coachStates, conversations].map(world.stored)),
  );

test.for([
  ['the account', (member) => member.ok('DELETE /api/account'), 404],
  ['the conversations', (member) => member.ok('DELETE /api/assistant/chats'), 409],
  ['Polar data', deletePolar, 409],
])('a model’s reply is not kept if the member deletes %s meanwhile', async ([, remove, status]) => {
  const { model, world, member } = await setUp();
  await member.wear([317]);
  let removing;
  model.answer = () => (removing = remove(member).then(() => world.jobs.sweep())).then(() => 'ZZLATE');
  const reply = await member.call(`POST /api/assistant/chats/${randomUUID()}/messages`, message('ZZ, zzz'));
  await removing;
  expect(reply.status).toBe(status);
  expect(await allStored(world)).not.toContain('ZZ');
});

test('nor if a visitor’s conversation or sales chat is deleted meanwhile', async () => {
  const { model, world } = await setUp();
  const id = randomUUID();
  for (const [path, remove] of [
    [`/api/visitor-assistant/${id}`, () => world.call(`DELETE /api/visitor-assistant/${id}`)],
    [`/api/chats/${id}`, () => conversations.in(world.db).doc(hashId(id)).delete()],
  ]) {
    model.answer = () => saying('ZZFIRST');
    await world.call(`POST ${path}/messages`, { body: message('Hello') });
    model.answer = () => remove().then(() => saying('ZZLATE'));
    await world.call(`POST ${path}/messages`, { body: message('Is there an app for tractors?') });
  }
  expect(model.requests).toHaveLength(4);
  expect(await allStored(world)).toBe('[[],[],[],[]]');
});

test('a model’s plan is not kept if the account is deleted meanwhile', async () => {
  const { model, world, member } = await setUp();
  model.answer = async (request) => {
    await member.ok('DELETE /api/account');
    return { ...materialOf(request).draft, aiInsights: ['ZZLATE'] };
  };
  await member.ok('POST /api/ai-coach/plan', BRIEF);
  await world.jobs.sweep();
  expect(model.requests).toHaveLength(1);
  expect(await allStored(world)).not.toContain('ZZLATE');
});

test('Polar’s tokens are not kept if the member disconnects while Polar is answering', async () => {
  const world = await newPolarWorld();
  const { polar } = world.dependencies;
  const exchange = polar.exchange.bind(polar);
  polar.exchange = (...given) => exchange(...given).finally(() => world.post('disconnect', {}));
  expect((await world.post('callback', await world.visitPolar())).status).toBe(409);
  expect(await world.stored(polarLinks)).toEqual([]);
});

test.for([
  ['Polar data', (member) => member.wear(Array(7).fill(317)), deletePolar, '5 h 17 min'],
  [
    'check-ins',
    (member) => member.checkIn({ sleep: 1 }),
    (member) => member.ok('DELETE /api/check-ins'),
    '1 out of 5',
  ],
])(
  'deleting %s takes its figures out of the plan and the assistant’s history',
  async ([, record, remove, figure]) => {
    const world = newWorld();
    const member = await coached(world);
    await record(member);
    const before = await member.makePlan();
    expect(before.content.aiInsights.join()).toContain(figure);
    for (const question of ['How did I sleep?', 'How am I doing?'])
      expect((await member.ask(question)).text).toContain(figure);
    await member.ask('What is my streak?');

    await remove(member);
    await world.jobs.sweep();
    const stored = await allStored(world);
    expect(stored).not.toContain(figure);
    expect(stored).toContain('How did I sleep?');
    expect(stored).toContain('no streak');
    expect((await member.ok('GET /api/ai-coach/plan')).plan.content.dailyActions).toEqual(
      before.content.dailyActions,
    );
  },
);

test('and out of a model’s plan, wherever it put them', async () => {
  const { model, world, member } = await setUp();
  await member.wear(Array(7).fill(317));
  model.answer = (request) => ({
    ...materialOf(request).draft,
    weeklyGoals: {
      business: ['Send 2 pitches'],
      health: ['Beat 5 h 17 min', 'Lift HRV from 52'],
      wealth: [],
      personal: [],
    },
    aiInsights: ['You sleep about five hours'],
  });
  await member.makePlan();
  await deletePolar(member);
  await world.jobs.sweep();
  expect((await member.ok('GET /api/ai-coach/plan')).plan.content).toMatchObject({
    weeklyGoals: { business: ['Send 2 pitches'], health: [] },
    aiInsights: [],
  });
});

test.for([
  ['Zoë Price', 'price'],
  ['山田 太郎', '山田'],
])('the surname of %s never reaches the model, and the reply still reads whole', async ([name, surname]) => {
  const { model, member } = await setUp(name);
  model.answer = () => saying('About [surname].');
  expect((await member.ask(`Zzz ${surname}`)).text).toBe(`About ${surname}.`);
  expect(JSON.stringify(model.requests[0].body.messages).toLowerCase()).not.toMatch(
    new RegExp(`${surname}(?![a-z])`),
  );
});
