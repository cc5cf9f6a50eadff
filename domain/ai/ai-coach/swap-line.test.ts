import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLAN_LISTS, swapLine } from './swap-line.ts';

const plan = {
  dailyActions: { morning: ['a', 'b'], workday: ['a'], evening: ['a'] },
  weeklyGoals: { business: ['a', 'b'], health: ['a'], wealth: ['a'], personal: ['a'] },
};
const listsOf = ({ dailyActions, weeklyGoals }) => ({ ...dailyActions, ...weeklyGoals });

test('a swap touches one list, and doing it twice is doing it once', async () => {
  const swaps = fc.record({
    list: fc.constantFrom(...PLAN_LISTS),
    remove: fc.constantFrom('', 'a'),
    add: fc.constantFrom('', 'b', 'c'),
  });
  await fc.assert(
    fc.property(swaps, (swap) => {
      const once = swapLine(plan, swap);
      const expected = new Set(
        [...listsOf(plan)[swap.list], swap.add].filter((line) => line && line !== swap.remove),
      );
      expect(listsOf(once)[swap.list].toSorted()).toEqual([...expected].sort());
      expect({ ...listsOf(once), [swap.list]: null }).toEqual({ ...listsOf(plan), [swap.list]: null });
      expect(swapLine(once, swap)).toEqual(once);
    }),
  );
});

test('a line that the member has since changed is not replaced', () => {
  expect(() => swapLine(plan, { list: 'health', remove: 'gone', add: 'c' })).toThrow('no longer has');
});
