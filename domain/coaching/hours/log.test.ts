import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { asHours, byClient } from './log.ts';

const day = fc.integer({ min: 10, max: 28 }).map((date) => `2026-06-${date}`);
const stretch = fc
  .record({
    memberId: fc.constantFrom('a', 'b', null),
    name: fc.constantFrom('Łukasz', '山田'),
    email: fc.constantFrom('', 'one@example.com'),
    groupSize: fc.constantFrom(1, 1, 6),
    days: fc.tuple(day, day).map((two) => two.toSorted()),
    paidMinutes: fc.nat(600),
    freeMinutes: fc.nat(600),
  })
  .map(({ days: [startsOn, endsOn], ...rest }) => ({ ...rest, startsOn, endsOn }));

test('a client’s one line holds every minute of theirs, from their first day to their last', async () => {
  const summary = (some) => ({
    paid: some.reduce((sum, one) => sum + one.paidMinutes, 0),
    free: some.reduce((sum, one) => sum + one.freeMinutes, 0),
    first: some.map((one) => one.startsOn).sort()[0],
    last: some
      .map((one) => one.endsOn)
      .sort()
      .at(-1),
  });
  const isTheirs = ({ memberId, groupSize }) => memberId === 'a' && groupSize === 1;
  await fc.assert(
    fc.property(fc.array(stretch), (stretches) => {
      const lines = byClient(stretches);
      expect(summary(lines)).toEqual(summary(stretches));
      expect(summary(lines.filter(isTheirs))).toEqual(summary(stretches.filter(isTheirs)));
      expect(lines.filter(isTheirs)).toHaveLength(Number(stretches.some(isTheirs)));
    }),
  );
});

test('hours lose no minute', async () => {
  await fc.assert(fc.property(fc.nat(500_000), (minutes) => Math.round(60 * asHours(minutes)) === minutes));
});
