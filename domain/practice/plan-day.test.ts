import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIVITY_TYPES } from './activity-types.ts';
import { planDay } from './plan-day.ts';

const shelf = (type) => ({
  tips: [],
  activities: [0, 1, 2, 3, 4, 5].map((number) => ({ id: `${type}-${number}` })),
});
const library = Object.fromEntries(ACTIVITY_TYPES.map((type) => [type, shelf(type)]));

test('a day has three types, and nothing returns until the library is used up', () => {
  fc.assert(
    fc.property(fc.nat(2000), (start) => {
      expect(new Set(planDay(library, start).map(({ type }) => type)).size).toBe(3);
      const tenDays = Array.from({ length: 10 }, (_, day) => planDay(library, start + day)).flat();
      expect(new Set(tenDays.map(({ id }) => id)).size).toBe(30);
    }),
  );
});
