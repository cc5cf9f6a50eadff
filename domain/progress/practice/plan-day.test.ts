import { expect, test } from 'vitest';
import { GOAL_TAGS } from '#domain/site/themes.ts';
import { testPracticeLibrary } from '../../../tests/support/practice-library.ts';
import { ACTIVITY_TYPES } from './activity-types.ts';
import { wishesOf } from './plan-day.ts';

/** The fewest that can fill 31 days without a repeat. The first seven serve no goal. */
const shelf = (type) =>
  Array.from({ length: 31 }, (_, index) => ({
    id: `${type}-${index}`,
    title: 'Sample',
    description: 'Sample',
    minutes: 5,
    goals: index < 7 ? [] : [GOAL_TAGS[index % 8], GOAL_TAGS[(index + 3) % 8]],
  }));

testPracticeLibrary(Object.fromEntries(ACTIVITY_TYPES.map((type) => [type, { activities: shelf(type) }])));

test('weekly time sets the size of the day, unless the member has chosen one', () => {
  const answers = { goals: ['Write a book'], timeCommitment: '1-2 hours' };
  expect(wishesOf(answers, null)).toEqual({ goals: ['book'], count: 2 });
  expect(wishesOf(answers, 5).count).toBe(5);
});
