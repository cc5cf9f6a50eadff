import { expect, test } from 'vitest';
import { newCoachedMember } from '../../support/coaching.ts';
import { checkIn, finishToday } from '../../support/practice.ts';

test('the review sets a week beside the one before, and its one thing stands on Today for the next', async () => {
  const { world, member, coach, act, write, setOutcome } = await newCoachedMember();
  expect((await act('GET /api/today')).hasReviewWaiting).toBe(false);
  await checkIn(world, member, 4);
  await setOutcome({ latest: 1100 });
  world.clock.set('2026-06-15T09:00Z');
  for (let day = 0; day < 2; day++) {
    await finishToday(world, member);
    await checkIn(world, member, 2);
    world.clock.advanceDays(1);
  }
  await write({ heart: 'Tired' });
  await act('PUT /api/courses/orchard-foundations/lessons/read-the-ground/progress', { completed: true });
  const [{ id }] = (await act('GET /api/outcomes')).outcomes;
  await act(`PUT /api/outcomes/${id}/progress`, { date: '2026-06-17', value: 1250 });
  world.clock.set('2026-06-19T09:00Z');

  const review = await act('GET /api/weekly-review');
  expect(review).toMatchObject({
    week: '2026-06-15',
    weeks: ['2026-06-15', '2026-06-08'],
    counts: { activities: 6, entries: 1, lessons: 1, actions: 0 },
    sleep: { unit: 'rating', mean: 2, meanBefore: 4 },
  });
  expect(review.days.map(({ state }) => state).join(' ')).toBe(
    'finished finished missed missed outside outside outside',
  );
  expect(review.moves.slice(0, 2)).toMatchObject([
    { label: 'Monthly revenue', from: '£1,100', to: '£1,250', direction: 'better' },
    { label: 'Energy, out of 5', from: '4', to: '2', direction: 'worse' },
  ]);
  const [{ text }] = review.options;
  expect(text).toBe('Be in bed half an hour earlier');

  expect((await act('GET /api/today')).hasReviewWaiting).toBe(true);
  expect(
    (await world.call('PUT /api/weekly-choices/2026-06-08', { as: member, body: { text } })).status,
  ).toBe(409);
  await act('PUT /api/weekly-choices/2026-06-22', { text });
  const { hasReviewWaiting, days } = await act('GET /api/today');
  expect([hasReviewWaiting, days[2].focus, days[3].focus]).toEqual([false, null, text]);
  expect(JSON.stringify(await act('GET ~', undefined, coach))).not.toContain(text);
  world.clock.set('2026-06-26T09:00Z');
  expect(await act('GET /api/weekly-review')).toMatchObject({ chosen: text, chosenNext: null });
});
