import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, DAY } from '#domain/time/durations.ts';
import { PLAN_IDS, PRICING } from '../../../tests/support/pricing.ts';
import { accessOf, entitlement } from '../access/access.ts';
import { BENEFIT_IDS } from './benefits.ts';
import { startTrial, trialDaysLeft } from './membership.ts';
import { planIncludes } from './plans.ts';
import { readPlan } from './read-plan.ts';

const start = new Date('2026-06-10T09:00:00Z');

test('a trial gives its plan’s benefits for exactly as long as it shows days left', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...PLAN_IDS),
      fc.constantFrom(...BENEFIT_IDS),
      fc.nat(14 * DAY),
      (plan, benefit, elapsed) => {
        const trial = startTrial(plan, 7, start);
        const now = after(start, elapsed);
        expect(trialDaysLeft(trial, now)).toBe(Math.max(0, 7 - Math.floor(elapsed / DAY)));
        expect(
          entitlement(accessOf({ ownPlan: trial, grants: [] }, PRICING, now), benefit) === 'allowed',
        ).toBe(elapsed < 7 * DAY && planIncludes(PRICING, plan, benefit));
      },
    ),
  );
});

test('the plans include 5, 8, 12 and 12 of the benefits', () => {
  expect(
    PLAN_IDS.map((plan) => BENEFIT_IDS.filter((benefit) => planIncludes(PRICING, plan, benefit)).length),
  ).toEqual([5, 8, 12, 12]);
});

test.for([
  ['heart-path', 'heart'],
  ['heart-driven', 'heart'],
  [' Mind Mastery ', 'mind'],
  ['SPIRIT_ALIGNED', 'spirit'],
  ['Kokoro Mastery', 'kokoro'],
  ['platinum', undefined],
])('the plan "%s" is read as %s', ([written, id]) => {
  expect(readPlan(written, PRICING.plans)?.id).toBe(id);
});
