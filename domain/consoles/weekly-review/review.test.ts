import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_RECORD } from '#domain/progress/practice/record.ts';
import { blankDay } from '#domain/recovery/recovery/day.ts';
import { addDays, mondayOf } from '#domain/time/calendar.ts';
import { reviewOf } from './review.ts';
import { weeksOpen, weekToReview } from './weeks.ts';

const JOINED = '2026-03-04';
const day = (number) => addDays(JOINED, number);
const days = fc.uniqueArray(fc.nat(40)).map((numbers) => numbers.map(day));

function records(today, practised, nights) {
  return {
    today,
    joinedOn: JOINED,
    practice: { ...EMPTY_RECORD, done: Object.fromEntries(practised.map((date) => [date, ['action']])) },
    dated: { entries: practised, lessons: [], actions: [] },
    recovery: nights.map((date) => ({ ...blankDay(date), sleep: { asleepMinutes: 450 } })),
    outcomes: [],
    brandScores: [],
  };
}

test('the weeks open are Mondays within 30 days, and the latest leads to this week or the next', async () => {
  await fc.assert(
    fc.property(fc.nat(400), (number) => {
      const today = day(number);
      const weeks = weeksOpen(today, JOINED);
      expect(
        weeks.filter((week) => mondayOf(week) !== week || week < addDays(today, -29) || week > today),
      ).toEqual([]);
      expect([mondayOf(today), addDays(mondayOf(today), -7)]).toContain(weeks[0]);
      expect([undefined, weeks[0]]).toContain(weekToReview(today, JOINED));
    }),
  );
});

test('each day counts in one week alone, a missing night is a gap, and there is always something to choose', async () => {
  await fc.assert(
    fc.property(days, days, (practised, nights) => {
      const reviews = Array.from({ length: 7 }, (_, week) =>
        reviewOf(records(day(60), practised, nights), addDays(mondayOf(JOINED), 7 * week)),
      );
      expect(reviews.reduce((sum, { counts }) => sum + counts.activities, 0)).toBe(practised.length);
      for (const { sleep, options } of reviews) {
        expect(sleep?.mean ?? 7.5).toBe(7.5);
        expect(options.length).toBeGreaterThan(0);
      }
    }),
  );
});

test('a cost that falls has moved for the better', () => {
  const cost = {
    id: 'a',
    name: 'Costs',
    unit: '£',
    baseline: 900,
    target: 500,
    log: [{ date: day(1), value: 800 }],
  };
  const { moves } = reviewOf({ ...records(day(3), [], []), outcomes: [cost] }, mondayOf(JOINED));
  expect(moves).toMatchObject([{ from: '£900', to: '£800', direction: 'better' }]);
});
