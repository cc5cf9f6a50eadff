import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { coached } from '../../support/coached.ts';
import { newWorld } from '../../support/world.ts';

/** On Wednesday 10 June 2026. Each night of the last 40 is a minute longer than the one after it. */
async function wearer(world) {
  const member = await coached(world);
  world.clock.set('2025-11-20T09:00:00Z');
  await member.wear([300, 320]);
  world.clock.set('2026-06-09T09:00:00Z');
  await member.write('Written on Tuesday.');
  await member.checkIn({ stress: 5 });
  await member.practise();
  world.clock.set('2026-06-10T09:00:00Z');
  await member.write('Written on Wednesday.');
  await member.checkIn({ stress: 1 });
  await member.outcome({ name: 'Revenue', unit: '£', baseline: 0, target: 10 });
  await member.wear(
    Array.from({ length: 40 }, (_, ago) => 420 + ago),
    { 6: 45 },
    (ago) => ({ deepMinutes: 60 + ago, score: ago === 1 ? 40 : 75 }),
  );
  return member;
}

test('the assistant gives the figure for the day and the measure that were asked about, or says that it has none', async () => {
  const member = await wearer(newWorld());
  for (const [question, answer] of [
    ['How did I sleep yesterday?', /^Your record for yesterday.*7 h 1 min/],
    ['How did I sleep on Thursday?', /^Your record for Thursday,? 4 June.*7 h 6 min/],
    ['How did I sleep in November?', /^Your average in November 2025.*5 h 10 min/],
    ['How did I sleep in February?', /^I have no record of your sleep in February 2026\.$/],
    ['How did I sleep at Easter?', /^I cannot tell which days/],
    ['How much deep sleep did I get last night?', /^[^\n]*today.*deep sleep 1 h 0 min\.$/],
    ['How much REM did I get?', /^I have no record of your REM sleep in the last 7 days\.$/],
    ['What time did I go to bed?', /^I keep no record of your bedtime/],
    ['What was my recovery score yesterday?', /^[^\n]*yesterday.*recovery score 28 out of 100[^\n]*$/],
    ['How stressed was I yesterday?', /^[^\n]*yesterday: stress rated 5 out of 5\.$/],
    ['Did I train on Thursday?', /1 workout for Thursday.*45 minutes/],
    ['Did I practise yesterday?', /^You finished your practice for yesterday/],
    ['Did I practise on Monday?', /^You did not finish your practice for Monday/],
    ['What did I write yesterday?', /Written on Tuesday/],
    ['What did I write on Monday?', /^Among your latest entries there is none/],
    ['How much revenue did I have in November?', /^I cannot look up November 2025/],
  ])
    expect.soft((await member.ask(question)).text, question).toMatch(answer);

  const chat = randomUUID();
  await member.ask('How did I sleep on Monday?', chat);
  expect((await member.ask('And deep sleep?', chat)).text).toMatch(/Monday.*deep sleep 1 h 2 min/);
  expect((await member.ask('And Thursday?', chat)).text).toMatch(/Thursday.*deep sleep 1 h 6 min/);
});

test('once practice is done, the dashboard has the plan’s next open action until all are ticked', async () => {
  const member = await coached(newWorld());
  await member.makePlan();
  const { period, items } = (await member.ok('POST /api/ai-coach/plan/activate')).standing.actions;
  await member.practise();
  for (const { text } of items) {
    expect((await member.ok('GET /api/dashboard')).planAction).toBe(text);
    await member.ok('PUT /api/ai-coach/plan/ticks', { period, text, done: true });
  }
  expect([items.length, (await member.ok('GET /api/dashboard')).planAction]).toEqual([3, null]);
});
