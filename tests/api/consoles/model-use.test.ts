import { expect, test } from 'vitest';
import * as z from 'zod';
import { askModel } from '#platform/model/ask-model.ts';
import { modelUse } from '#platform/model/monthly-use.ts';
import { passingTheTest, PROVIDERS, startModel } from '../../support/model-server.ts';
import { newWorld } from '../../support/world.ts';

const ROBIN = { member: { id: 'ZZID', name: 'Zzrobin Okafor' } };
const VISITOR = { visitor: 'ZZCHAT' };

async function setUp(provider) {
  const model = await startModel(provider);
  const world = newWorld({ settings: model.settings });
  const as = await world.newStaff();
  const question = {
    instructions: '',
    material: {},
    turns: [{ role: 'user', content: 'ZZWORDS' }],
    reply: z.object({ text: z.string() }),
  };
  return {
    model,
    world,
    ask: (asker) => askModel(world.dependencies, asker, question),
    read: async () => (await world.call('GET /api/admin/model', { as })).body,
    tryIt: () => world.call('POST /api/admin/model/test', { as }),
    notices: async () => JSON.stringify((await world.call('GET /api/admin/notifications', { as })).body),
  };
}

test.for(PROVIDERS)(
  'an admin sees %s’s calls, tokens and failures by day, and nothing of anybody',
  async (provider) => {
    const { model, world, ask, read } = await setUp(provider);
    await Promise.all([ask(ROBIN), ask(ROBIN), ask(VISITOR)]);
    world.clock.advanceDays(1);
    for (const answer of [500, 500, { text: 5 }]) {
      model.answer = () => answer;
      await ask(ROBIN);
    }
    const failures = [
      { cause: 'unavailable', count: 2 },
      { cause: 'wrong-shape', count: 1 },
    ];
    const use = await read();
    expect(use).toMatchObject({
      model: { provider, name: model.settings.COACH_MODEL_NAME },
      problem: expect.stringContaining('could not be used'),
      limit: { tokens: 10_000_000 },
      month: { members: 5, visitors: 1, tokensIn: 400, tokensOut: 40, visitorTokens: 110, failures },
      days: [
        { date: '2026-06-11', members: 3, visitors: 0, tokensIn: 100, failures },
        { date: '2026-06-10', members: 2, visitors: 1, tokensIn: 300, failures: [] },
      ],
    });
    expect(JSON.stringify([use, await world.stored(modelUse)])).not.toMatch(/zz|test-key/i);

    world.clock.set('2026-07-01T00:00:00Z');
    expect(await read()).toMatchObject({ month: { members: 0, tokensIn: 0 }, days: [] });
  },
);

test.for(PROVIDERS)('the test says whether %s answers, and uses a tool', async (provider) => {
  const { model, read, tryIt } = await setUp(provider);
  model.answer = () => 403;
  expect((await tryIt()).body).toMatchObject({
    problem: expect.stringContaining('refused the key'),
    tokens: 0,
  });
  model.answer = () => 'I guess seven.';
  expect((await tryIt()).body).toMatchObject({ problem: expect.stringContaining('without using its tool') });
  model.answer = passingTheTest;
  expect((await tryIt()).body).toMatchObject({
    problem: null,
    text: expect.stringMatching(/is \d{3}/),
    tokens: 220,
  });
  expect(await read()).toMatchObject({ problem: null, month: { tests: 3, members: 0, tokensIn: 300 } });
});

test('the owner is told when visitors, and then everyone, reach the limit, and raising it starts calls again', async () => {
  const { model, world, ask, read, tryIt, notices } = await setUp();
  const { aiCoach } = world.dependencies.catalogue;
  aiCoach.monthlyLimit = { tokens: 200, visitorPercent: 50 };
  expect(await notices()).not.toContain('AI model');
  expect(await world.countReads(notices), 'as for any list in the console').toBeLessThanOrEqual(12);
  await ask(VISITOR);
  expect(await notices()).toContain('Visitors have used their share');
  await ask(ROBIN);
  expect(await notices()).toContain('has reached its monthly limit');
  expect([await ask(ROBIN), (await tryIt()).status, (await read()).capped]).toEqual([
    { fallback: 'cap' },
    409,
    'everyone',
  ]);
  expect(model.requests).toHaveLength(2);

  aiCoach.monthlyLimit = { tokens: 1000, visitorPercent: 0 };
  expect([await ask(ROBIN), await ask(VISITOR)]).toEqual([
    { reply: { text: 'From the model.' } },
    { fallback: 'cap' },
  ]);
  expect(await notices()).not.toContain('AI model');
});

test('a server that does not count tokens is counted by estimate', async () => {
  const { model, ask, read } = await setUp('openai-compatible');
  model.usage = { input: 0, output: 0 };
  await ask(ROBIN);
  const { tokensIn, tokensOut } = (await read()).month;
  expect(tokensIn).toBeGreaterThan(150);
  expect(tokensOut).toBeGreaterThan(10);
});

test('with no model there is nothing to test, and a coach sees neither route', async () => {
  const world = newWorld();
  const [admin, coach] = [await world.newStaff(), await world.newStaff('coach')];
  expect((await world.call('GET /api/admin/model', { as: admin })).body).toMatchObject({
    model: null,
    days: [],
  });
  expect((await world.call('POST /api/admin/model/test', { as: admin })).body.error.message).toBe(
    'No AI model is set up.',
  );
  for (const request of ['GET /api/admin/model', 'POST /api/admin/model/test'])
    expect((await world.call(request, { as: coach, headers: { Accept: 'text/event-stream' } })).status).toBe(
      403,
    );
});
