import { expect, test } from 'vitest';
import { scale, ticksOver } from './scale.ts';

test.each([
  [0, 100, [0, 20, 40, 60, 80, 100]],
  [1, 5, [1, 2, 3, 4, 5]],
  [18_000, 25_500, [18_000, 20_000, 22_000, 24_000, 26_000]],
  [0.3, 0.7, [0.3, 0.4, 0.5, 0.6, 0.7]],
  [-7, 9, [-10, -5, 0, 5, 10]],
  [12, 12, [12]],
  [Infinity, -Infinity, [0]],
])('an axis from %d to %d has round figures', (low, high, ticks) => {
  expect(ticksOver([low, high])).toEqual(ticks);
});

test('a scale can run downwards, and centres a lone figure', () => {
  expect([scale([0, 10], [200, 0])(2.5), scale([4, 4], [200, 0])(4)]).toEqual([150, 100]);
});
