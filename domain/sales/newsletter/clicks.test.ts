import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { HOUR } from '#domain/time/durations.ts';
import { clicksAmong, SCAN_LASTS, TRAP } from './clicks.ts';

const judged = (...visits) =>
  clicksAmong(
    visits.map(([link, at]) => ({ link, at: new Date(at) })),
    new Date(0),
    new Date(99 * HOUR),
  );

test('a scan of every link, in any order and at any time, is no click, and hides no later one', async () => {
  const scan = fc.tuple(
    fc.shuffledSubarray(['a', 'b', 'c', TRAP], { minLength: 4 }),
    fc.nat(HOUR),
    fc.nat(SCAN_LASTS / 3),
  );
  await fc.assert(
    fc.property(scan, ([links, start, gap]) => {
      const visits = links.map((link, index) => [link, start + index * gap]);
      expect(judged(...visits)).toEqual([]);
      expect(judged(...visits, ['b', 2 * HOUR])).toEqual(['b']);
    }),
  );
});

test('one that misses the trap is known by its haste', () => {
  expect(judged(['a', 2000])).toEqual([]);
  expect(judged(['a', HOUR], ['b', HOUR + 200], ['c', HOUR + 400])).toEqual([]);
  expect(judged(['a', HOUR], ['a', HOUR + 200], ['b', HOUR + 400])).toEqual(['a', 'b']);
});
