import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { BRIEF } from '../../support/coached.ts';
import { newCoachedMember } from '../../support/coaching.ts';
import { checkIn, finishToday, save, todayOf } from '../../support/practice.ts';
import { newWorld } from '../../support/world.ts';

const ANSWERS = { sleep: 4, energy: 4, stress: 2, focus: 3, satisfaction: 3, consent: true };
const idsOf = ({ activities }) => activities.map(({ id }) => id);

test('the home costs at most 20 reads, for any history', async () => {
  const { world, member, assess, setOutcome } = await newCoachedMember();
  for (const kind of ['kolbe', 'disc', 'clifton', 'circledna', 'brand']) await assess(kind, 0);
  await setOutcome({ latest: 1200 });
  async function readsAfter(days) {
    for (let day = 0; day < days; day++) {
      await checkIn(world, member, 3);
      await finishToday(world, member);
      world.clock.advanceDays(1);
    }
    return world.countReads(() => world.call('GET /api/today', { as: member }));
  }
  const early = await readsAfter(2);
  expect(early).toBeGreaterThan(0);
  expect(early).toBeLessThanOrEqual(20);
  expect(await readsAfter(10)).toBe(early);
});

test('the days ahead are those that the member then gets, and end at their own midnight', async () => {
  const world = newWorld();
  const as = await world.newMember({ timeZone: 'Pacific/Auckland' });
  const { days } = (await world.call('GET /api/today', { as })).body;
  expect(days.map(({ secondsLeft }) => secondsLeft / 3600)).toEqual([3, 27, 51, 75, 99, 123, 147]);
  for (const [index, day] of days.entries()) {
    expect(idsOf(await todayOf(world, as)), day.date).toEqual(idsOf(day));
    if (index % 2 === 0) await finishToday(world, as);
    world.clock.advanceDays(1);
  }
});

test('a new member’s first activity is the library’s first, and it never comes again', async () => {
  const world = newWorld();
  const first = { id: 'begin', title: 'Begin', description: 'One line.', minutes: 1 };
  world.dependencies.catalogue.practice.reflection.first = first;
  const as = await world.newMember();
  world.clock.advanceDays(1);
  const { today, activities } = await todayOf(world, as);
  expect([activities[0], activities.length]).toMatchObject([first, 3]);
  await save(world, as, today, 'begin', { completed: true });
  const { days, hasPractised } = (await world.call('GET /api/today', { as })).body;
  expect([hasPractised, days.filter((day) => idsOf(day).includes('begin')).length]).toEqual([true, 1]);
});

test('three days done with no connection count for their own dates, though another device got in first', async () => {
  const { world, member, coach, act } = await newCoachedMember();
  const action = randomUUID();
  await act(`PUT ~/actions/${action}`, { text: 'Ring them', dueOn: '2026-06-12' }, coach);
  await act('POST /api/ai-coach/plan', BRIEF);
  await world.mailTo(member.email);
  await act('POST /api/ai-coach/plan/activate');
  const away = (await act('GET /api/today')).days.slice(0, 3);
  world.clock.advanceDays(3);
  await act('PATCH /api/practice/rhythm', { activitiesADay: 5 });
  await finishToday(world, member);

  expect((await save(world, member, away[0].date, idsOf(away[0])[0], { completed: true })).status).toBe(409);
  for (let delivery = 0; delivery < 2; delivery++)
    for (const day of away) {
      for (const id of idsOf(day))
        await act(`PATCH /api/practice/days/${day.date}/activities/${id}`, {
          completed: true,
          shown: idsOf(day),
        });
      await act(`PUT /api/check-ins/${day.date}`, { ...ANSWERS, waited: true });
      await act(`POST /api/journal/entries/${day.date}/lines`, { part: 'mind', text: `On ${day.date}` });
    }
  await act(`PUT /api/coaching/actions/${action}`, { done: true, on: away[1].date });
  const { text } = away[1].planned[0];
  await act('PUT /api/ai-coach/plan/ticks', { period: away[1].date, text, done: true, on: away[1].date });

  expect((await todayOf(world, member)).streak.currentStreak).toBe(4);
  expect((await act('GET /api/performance')).counts.checkIns).toBe(3);
  expect((await act('GET /api/journal/entry?date=2026-06-11')).parts.mind).toBe('On 2026-06-11');
  expect((await act('GET /api/coaching/actions/done')).actions).toMatchObject([{ doneOn: '2026-06-11' }]);
});

test('what waited cannot be for tomorrow, for before joining, or over 30 days old', async () => {
  const { world, member } = await newCoachedMember();
  const shown = idsOf(await todayOf(world, member));
  world.clock.advanceDays(40);
  for (const date of ['2026-07-21', '2026-06-01', '2026-06-15']) {
    const replies = [
      await save(world, member, date, shown[0], { completed: true, shown }),
      await world.call(`PUT /api/check-ins/${date}`, { as: member, body: { ...ANSWERS, waited: true } }),
    ];
    expect(
      replies.map(({ status }) => status),
      date,
    ).toEqual([422, 422]);
  }
});

test('a line is added to what the day holds, and is not shown to the coach with a part that was shared', async () => {
  const { coach, act, write } = await newCoachedMember();
  const date = await write({ heart: 'Shared words', mind: 'Also shared' });
  for (const part of ['heart', 'mind']) await act(`PUT /api/shares/${date}/journal`, { shared: true, part });
  await act(`POST /api/journal/entries/${date}/lines`, { part: 'heart', text: 'A private line' });
  expect((await act('GET /api/journal/entry')).parts.heart).toBe('Shared words\n\nA private line');
  const seen = JSON.stringify(await act('GET ~/shared', undefined, coach));
  expect([seen.includes('Also shared'), seen.includes('A private line')]).toEqual([true, false]);
});

test('one search finds lessons and the member’s own goals and writing, and nobody else’s', async () => {
  const { world, member, act, write, setOutcome } = await newCoachedMember();
  await setOutcome({ name: 'Open the Łódź office' });
  const date = await write({ spirit: 'Nothing much. Then 東京に行きました and Łódź.' });
  const [id] = idsOf(await todayOf(world, member));
  await save(world, member, date, id, { response: 'Ring Łódź' });
  await act('PUT /api/courses/orchard-foundations/lessons/read-the-ground/answer', {
    text: 'The soil in Łódź',
  });
  const search = (words, as) => act('POST /api/search', { search: words }, as);

  expect(await search('lodz')).toMatchObject({
    goals: [{ title: 'Open the Łódź office' }],
    writing: [
      { href: `/journal?date=${date}&part=spirit`, note: expect.stringMatching(/^Then/) },
      { href: `/daily-practice?date=${date}` },
      { href: '/courses/orchard-foundations' },
    ],
  });
  expect((await search('東京')).writing).toHaveLength(1);
  expect((await search('LADDER')).lessons).toMatchObject([
    { title: 'Share the ladders', note: 'Leading a Crew' },
  ]);
  const nothing = { lessons: [], goals: [], writing: [] };
  expect([await search('lodz', await world.newMember()), await search('???')]).toEqual([nothing, nothing]);
});
