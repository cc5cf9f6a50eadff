import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../time/calendar.ts';
import { streakOf } from './streak.ts';

const TODAY = '2028-03-02';
const ago = (days) => addDays(TODAY, -days);
const histories = fc.array(fc.nat(40));

test('a streak survives until a whole day is missed', () => {
  expect(streakOf([1, 2, 3].map(ago), TODAY).currentStreak).toBe(3);
  expect(streakOf([2, 3, 4].map(ago), TODAY)).toMatchObject({ currentStreak: 0, longestStreak: 3 });
});

test('the streak is the days counted back from today, or from yesterday', () => {
  fc.assert(
    fc.property(histories, (days) => {
      const start = days.includes(0) ? 0 : 1;
      let expected = 0;
      while (days.includes(start + expected)) expected++;
      const streak = streakOf(days.map(ago), TODAY);
      expect(streak.currentStreak).toBe(expected);
      expect(streak.longestStreak).toBeGreaterThanOrEqual(expected);
      expect(streak.totalCompleted).toBe(new Set(days).size);
    }),
  );
});
