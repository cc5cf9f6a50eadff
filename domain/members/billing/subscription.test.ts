import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, DAY, HOUR } from '#domain/time/durations.ts';
import { PLAN_IDS, PRICING } from '../../../tests/support/pricing.ts';
import { hasAccess, startTrial } from './membership.ts';
import { openGuarantee } from './payments.ts';
import { firstChargeAt, membershipWith, sortOut, subscriptionSchema } from './subscription.ts';

const start = new Date('2026-06-10T09:00:00Z');
const trial = startTrial('heart', 7, start);
const now = after(start, 40 * DAY);
const moment = fc.nat(80 * DAY).map((elapsed) => after(start, elapsed));

const subscription = fc.record({
  id: fc.uuid(),
  plan: fc.constantFrom(...PLAN_IDS),
  state: fc.constantFrom(...subscriptionSchema.shape.state.options),
  basis: fc.constantFrom(...subscriptionSchema.shape.basis.unwrap().options),
  hasPaid: fc.constant(true),
  startedAt: moment,
  trialEndsAt: fc.constant(trial.trialEndsAt),
  cancelsAt: fc.option(moment),
  owedSince: moment,
});

test('a membership depends on the subscription’s last state, and not on those before it', async () => {
  await fc.assert(
    fc.property(fc.array(subscription), subscription, (earlier, last) => {
      const apply = (membership, state) => membershipWith(membership, state, PRICING, now);
      expect([...earlier, last].reduce(apply, trial)).toEqual(apply(trial, last));
    }),
  );
});

test('access needs a subscription in good order, or a failed payment within its grace', async () => {
  await fc.assert(
    fc.property(subscription, (one) => {
      const running = !one.cancelsAt || one.cancelsAt > now;
      const expected = { trialing: running, active: running, past_due: now - one.owedSince < 7 * DAY };
      expect(hasAccess(membershipWith(trial, one, PRICING, now), now)).toBe(expected[one.state] ?? false);
    }),
  );
});

test('the same subscription counts in whatever order Stripe lists them', async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(subscription, { selector: ({ id }) => id }), (all) => {
      expect(sortOut(all.toReversed())).toEqual(sortOut(all));
    }),
  );
});

test('a cancelled subscription never shortens a trial', async () => {
  await fc.assert(
    fc.property(subscription, moment, fc.boolean(), (one, trialEndsAt, hasPaid) => {
      const left = membershipWith(
        { ...trial, trialEndsAt },
        { ...one, hasPaid, state: 'canceled' },
        PRICING,
        now,
      );
      expect(+left.trialEndsAt).toBeGreaterThanOrEqual(+trialEndsAt);
      expect(hasAccess(left, now)).toBe(trialEndsAt > now);
    }),
  );
});

test('checkout never shortens a first trial, and never names a date that Stripe would refuse', async () => {
  await fc.assert(
    fc.property(fc.nat(9 * DAY), fc.boolean(), (elapsed, subscribedBefore) => {
      const then = after(start, elapsed);
      const charge = firstChargeAt(trial, subscribedBefore, then);
      if (!subscribedBefore) expect(charge !== null).toBe(elapsed < 7 * DAY);
      if (charge) expect(+charge).toBeGreaterThanOrEqual(Math.max(+trial.trialEndsAt, +then + 48 * HOUR));
      if (charge && subscribedBefore) expect(charge).toEqual(trial.trialEndsAt);
    }),
  );
});

test('the guarantee runs from the first payment, and covers what has not been refunded', () => {
  const paid = [28, 0].map((day) => ({
    amount: 9700,
    currency: 'gbp',
    refunded: day,
    paidAt: after(start, day * DAY),
  }));
  const until = after(start, 30 * DAY);
  expect(openGuarantee(paid, 30, after(until, -1))).toEqual({
    amount: 19_372,
    currency: 'gbp',
    others: [],
    until,
  });
  expect(openGuarantee(paid, 30, until)).toBeNull();
  expect(openGuarantee([], 30, start)).toBeNull();
});
