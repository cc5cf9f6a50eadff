import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { planDay } from '#domain/progress/practice/plan-day.ts';
import { GOAL_TAGS } from '#domain/site/themes.ts';
import { addDays } from '#domain/time/calendar.ts';

/** What members are promised of their days, given a library that is large enough. */
export function testPracticeLibrary(library) {
  const entries = Object.values(library).flatMap(({ activities }) => activities);
  const joinedOn = '2026-01-01';

  /** The days that a member is shown, storing only those on which they did something. */
  function daysShown(wishes, stored) {
    let lastSet = {};
    return stored.map((isStored, day) => {
      const plan = planDay(library, wishes, { joinedOn, today: addDays(joinedOn, day), lastSet });
      if (isStored) ({ lastSet } = plan);
      return plan.activities;
    });
  }

  test('a day has the right number of different types, and nothing returns within 30 days', async () => {
    const wishes = fc.record({ goals: fc.subarray([...GOAL_TAGS]), count: fc.integer({ min: 2, max: 5 }) });
    await fc.assert(
      fc.property(wishes, fc.array(fc.boolean(), { minLength: 80, maxLength: 80 }), (wanted, stored) => {
        const days = daysShown(wanted, stored);
        days.forEach((activities, day) => {
          expect(new Set(activities.map(({ type }) => type)).size).toBe(wanted.count);
          const month = days.slice(day, day + 31).flatMap((one) => one.map(({ id }) => id));
          expect(new Set(month).size).toBe(month.length);
        });
      }),
      { numRuns: 25 },
    );
  });

  test.for(GOAL_TAGS)('the first week of someone whose goal is %s mostly serves it', (goal) => {
    const week = daysShown({ goals: [goal], count: 3 }, Array(7).fill(true)).flat();
    const serving = week.filter(({ id }) => entries.find((entry) => entry.id === id).goals.includes(goal));
    expect(serving.length / week.length).toBeGreaterThan(0.7);
  });
}
