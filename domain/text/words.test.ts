import { expect, test } from 'vitest';
import { firstName, initials, shownName } from './words.ts';

test.each([
  ['ada lovelace', 'Ada Lovelace', 'Ada', 'AL'],
  ['dr. élodie o’neil-smith', 'Dr. Élodie O’Neil-Smith', 'Élodie', 'ÉO'],
  ['ludwig van der berg', 'Ludwig van der Berg', 'Ludwig', 'LB'],
  ['van morrison', 'Van Morrison', 'Van', 'VM'],
  ['Ronan deBurca', 'Ronan deBurca', 'Ronan', 'RD'],
  ['ada Lovelace', 'ada Lovelace', 'Ada', 'AL'],
  ['', '', 'there', ''],
])('“%s” is shown as “%s”', (typed, ...shown) => {
  expect([shownName(typed), firstName(typed), initials(typed)]).toEqual(shown);
});
