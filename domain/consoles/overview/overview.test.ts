import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  differences,
  monthlyValueOf,
  tallyOf,
  tallyOnLeaving,
  UNCOUNTED,
} from '#domain/members/account/tally.ts';
import { startTrial } from '#domain/members/billing/membership.ts';
import { membershipWith } from '#domain/members/billing/subscription.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { PRICING } from '../../../tests/support/pricing.ts';
import { countsOn, figuresOver } from './figures.ts';

const START = new Date('2026-06-01T09:00:00Z');
const mind = (state, interval = 'month') => ({
  id: 'sub',
  plan: 'mind',
  interval,
  amount: interval === 'year' ? 297_000 : 29_700,
  currency: 'gbp',
  intervalCount: 1,
  basis: 'own',
  hasPaid: true,
  onHold: false,
  state,
  startedAt: START,
  trialEndsAt: null,
  periodEndsAt: START,
  cancelsAt: null,
  owedSince: null,
});

test('a yearly Mind plan is £247.50 a month, and a trial is nothing', () => {
  expect(monthlyValueOf(mind('active', 'year'), START)).toBe(24_750);
  expect(monthlyValueOf(mind('trialing'), START)).toBe(0);
});

test('nothing counts before its first payment, though Stripe calls it active for an hour first', () => {
  for (const state of ['active', 'past_due'])
    expect(monthlyValueOf({ ...mind(state), hasPaid: false }, START)).toBe(0);
});

test('whatever a member does, they leave nothing behind but one ended trial and their subscriptions', async () => {
  const state = fc.constantFrom('trialing', 'active', 'past_due', 'suspended', 'canceled');
  const steps = fc.array(fc.tuple(fc.nat(10), state, fc.constantFrom('month', 'year')));
  await fc.assert(
    fc.property(steps, (life) => {
      const totals = {};
      let [now, tally, membership] = [START, UNCOUNTED, startTrial('mind', 7, START)];
      const count = (next) => {
        for (const [total, amount] of differences(tally, next)) totals[total] = (totals[total] ?? 0) + amount;
        tally = next;
      };
      count(tallyOf(tally, membership, null, now));
      for (const [days, ...terms] of life) {
        now = after(now, days * DAY);
        membership = membershipWith(membership, mind(...terms), PRICING, now);
        count(tallyOf(tally, membership, mind(...terms), now));
        expect(totals.monthlyRevenue ?? 0).toBe(monthlyValueOf(mind(...terms), now));
      }
      count(tallyOnLeaving(tally));

      const { subscriptionsStarted, subscriptionsEnded, trialsEnded, trialsConverted = 0, ...rest } = totals;
      expect(Object.values(rest).filter(Boolean)).toEqual([]);
      expect([subscriptionsEnded, trialsEnded]).toEqual([subscriptionsStarted, 1]);
      expect(trialsConverted).toBeLessThanOrEqual(1);
    }),
  );
});

test('rates cover the last 30 days, and are absent when there was nobody to count', () => {
  const history = {
    '2026-05-01': { members: 30, payingMembers: 20 },
    '2026-05-20': { payingMembers: 18, subscriptionsEnded: 2, trialsEnded: 4, trialsConverted: 4 },
    '2026-06-30': { payingMembers: 29, subscriptionsEnded: 3, trialsEnded: 12, trialsConverted: 6 },
  };
  expect(figuresOver(history, { today: '2026-06-30', days: 30 }, 'gbp')).toMatchObject({
    churnRate: 3.3,
    trialConversion: 25,
  });
  expect(figuresOver(history, { today: '2026-05-02', days: 30 }, 'gbp')).toMatchObject({
    churnRate: 0,
    trialConversion: null,
  });
  expect(countsOn(history, '2026-04-30')).toBeUndefined();
});
