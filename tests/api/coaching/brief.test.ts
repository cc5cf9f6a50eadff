import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { newCoachedMember } from '../../support/coaching.ts';
import { checkIn, finishToday } from '../../support/practice.ts';

async function setUp() {
  const scene = await newCoachedMember();
  const { world, member, coach, act, write, setOutcome } = scene;
  const action = randomUUID();
  await act(`PUT ~/actions/${action}`, { text: 'Ring two clients', dueOn: '2026-06-11' }, coach);
  await act(`PUT /api/coaching/actions/${action}`, { done: true });
  await setOutcome({ latest: 1500 });
  for (const heart of ['Pricing worries me.', 'More on pricing, and my sister.', 'My sister rang.']) {
    await write({ heart });
    await checkIn(world, member, 4);
    if (heart.includes('ricing')) await finishToday(world, member);
    world.clock.advanceDays(1);
  }
  const seen = async () => (await act('GET ~/brief', undefined, coach)).brief?.lines;
  return { ...scene, seen, kindsSeen: async () => (await seen())?.map(({ kind }) => kind) };
}

test('the brief states commitments, movement, recovery and only the chosen themes, each with its source', async () => {
  const { act } = await setUp();
  expect((await act('GET /api/brief')).suggestedThemes).toEqual(['pricing', 'sister']);
  await act('PUT /api/brief/themes', { theme: ' Pricing ', chosen: true });
  const { lines } = await act('GET /api/brief');
  expect(lines.map(({ text, sources }) => [text, sources[0].href])).toEqual([
    [expect.stringMatching(/^“Ring two clients”: done on 10 Jun/), '/coach'],
    ['Practice finished on 2 of 3 days.', '/daily-practice'],
    ['Monthly revenue: from £1,000 to £1,500. Ahead of pace, with a target of £2,000.', '/outcomes'],
    ['Sleep averaged 4 out of 5 this week.', '/performance?tab=trends'],
    ['Energy averaged 4 out of 5 this week.', '/performance?tab=trends'],
    ['“Pricing” came up in 2 journal entries.', '/journal?date=2026-06-11'],
  ]);
  expect((await act('GET /api/coaching/actions/done')).actions).toMatchObject([{ text: 'Ring two clients' }]);
});

test('the coach sees what was approved, less whatever has been taken back since', async () => {
  const { act, approve, shareHealth, setOutcome, seen, kindsSeen } = await setUp();
  await act('PUT /api/brief/themes', { theme: 'pricing', chosen: true });
  expect(await seen()).toBeUndefined();
  await approve();
  await setOutcome({ name: 'Added after approval' });
  expect(await kindsSeen()).toEqual(['action', 'practice', 'goal', 'theme']);
  expect((await act('GET /api/brief')).approved.isCurrent).toBe(false);

  expect((await seen()).at(-1).sources[0].label).toBe('Not shared: ask them');
  await act('PUT /api/shares/2026-06-10/journal', { shared: true, part: 'heart' });
  expect((await seen()).at(-1).sources[0].href).toContain('tab=shared');

  await shareHealth(true);
  expect(await kindsSeen()).toContain('recovery');
  await shareHealth(false);
  for (const struck of [true, false]) await act('PUT /api/brief/strikes', { id: 'practice-days', struck });
  await act('PUT /api/brief/themes', { theme: 'PRICING', chosen: false });
  expect(await kindsSeen()).toEqual(['action', 'goal']);
  await act('DELETE /api/brief/approval');
  expect(await seen()).toBeUndefined();
});

test('a brief that changed after it was read is not approved, and nor are words of the caller’s own', async () => {
  const { world, member, act, setOutcome, seen } = await setUp();
  const read = (await act('GET /api/brief')).lines.map(({ text }) => text);
  await setOutcome({ name: 'Not yet read' });
  for (const lines of [read, ['Made up']])
    expect((await world.call('PUT /api/brief/approval', { as: member, body: { lines } })).status).toBe(409);
  expect(await seen()).toBeUndefined();
});
