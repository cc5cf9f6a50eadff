import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, DAY } from '#domain/time/durations.ts';
import { PLAN_IDS, PRICING } from '../../../tests/support/pricing.ts';
import { hasAccess, startTrial } from '../billing/membership.ts';
import { COACHING_ONLY, findPlan } from '../billing/plans.ts';
import { accessOf, entitlement, standingOf } from './access.ts';

const now = new Date('2026-06-10T09:00:00Z');
const day = fc.integer({ min: -20, max: 20 }).map((days) => after(now, days * DAY));

const grant = fc.record({
  origin: fc.constant('a-purchase'),
  source: fc.constantFrom('grant', 'purchase', 'seat'),
  plan: fc.constantFrom(...PLAN_IDS, COACHING_ONLY, null),
  opens: fc.subarray(['course-one', 'event-two']),
  endsAt: fc.option(day),
});
const ownPlan = fc
  .tuple(fc.constantFrom(...PLAN_IDS), day, fc.constantFrom('trialing', 'active', 'canceled'))
  .map(([plan, began, status]) => ({
    ...startTrial(plan, 7, began),
    ...(status !== 'trialing' && { source: 'subscription', status, accessEndsAt: null }),
  }));
const holder = fc.record({ ownPlan, grants: fc.array(grant, { maxLength: 4 }) });
const isLive = ({ endsAt }) => endsAt === null || endsAt > now;

test('a member has all that each live grant gives, all that they pay for, and nothing from a grant that has ended', async () => {
  await fc.assert(
    fc.property(holder, ({ ownPlan, grants }) => {
      const access = accessOf({ ownPlan, grants }, PRICING, now);
      const live = grants.filter(isLive);
      expect(accessOf({ ownPlan, grants: live }, PRICING, now)).toEqual(access);
      const plans = [
        ...live.flatMap(({ plan }) => plan ?? []),
        ...(ownPlan.status === 'active' ? [ownPlan.plan] : []),
      ];
      for (const { benefits, coachingSessions } of plans.map((id) => findPlan(PRICING, id))) {
        expect(access.benefits).toEqual(expect.arrayContaining(benefits));
        expect(access.sessionsAMonth).toBeGreaterThanOrEqual(coachingSessions);
      }
      for (const item of live.flatMap(({ opens }) => opens))
        expect(entitlement(access, 'premiumCourses', item)).toBe('allowed');
    }),
  );
});

test('the plan that a member is said to be on is open exactly while they have some benefit', async () => {
  await fc.assert(
    fc.property(holder, (one) => {
      expect(hasAccess(standingOf(one, PRICING, now), now)).toBe(
        accessOf(one, PRICING, now).benefits.length > 0,
      );
    }),
  );
});
