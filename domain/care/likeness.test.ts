import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { learnLikeness } from './likeness.ts';

const words = (text) => text.split(' ');
const likeness = learnLikeness(
  ['rain all day', 'cold rain and wind', 'wind and hail all night', 'more hail coming'].map(words),
  ['sun all day', 'warm sun and calm', 'calm and clear all night', 'more sun coming'].map(words),
);

test('a text that it has not seen is placed by the words that it shares', () => {
  expect(likeness(words('hail then rain'))).toBeGreaterThan(likeness(words('snow then fog')));
  expect(likeness(words('clear then warm'))).toBeLessThan(likeness(words('snow then fog')));
});

test('no amount of other text drowns a passage', async () => {
  const passage = Array(12).fill(words('cold rain wind hail')).flat();
  const other = fc.array(fc.constantFrom('sun', 'warm', 'calm', 'clear'), { maxLength: 300, size: 'max' });
  await fc.assert(
    fc.property(other, other, (before, after) => likeness([...before, ...passage, ...after]) > 0.5),
  );
});
