import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { balanceIn, commissionOn, withEarning, withPayout } from './commission.ts';

const paid = (amount, refunded = 0, dispute = null) => ({ amount, currency: 'gbp', refunded, dispute });

test('commission is the rate’s share of what is kept, and never more', async () => {
  expect(commissionOn(paid(29_700), 20)).toBe(5940);
  expect(commissionOn(paid(10_000), 17.35)).toBe(1735);
  expect(commissionOn(paid(29_700, 0, { withheld: 29_700, refundable: false }), 20)).toBe(0);
  await fc.assert(
    fc.property(
      fc.nat(9_999_999),
      fc.nat(9_999_999),
      fc.integer({ min: 1, max: 100 }),
      (kept, back, rate) => {
        const earned = commissionOn(paid(kept + back, back), rate);
        expect(earned * 100).toBeLessThanOrEqual(kept * rate);
        expect((earned + 1) * 100).toBeGreaterThan(kept * rate);
      },
    ),
  );
});

test('under any changes and payouts, what waits, is owed and is paid adds up to what is earned', async () => {
  const step = fc.record({ which: fc.nat(3), amount: fc.nat(9999), isDue: fc.boolean(), pays: fc.boolean() });
  await fc.assert(
    fc.property(fc.array(step), (steps) => {
      const earnings = new Map();
      let balances = [];
      for (const { which, amount, isDue, pays } of steps) {
        const earning = { amount, isDue, currency: which % 2 ? 'jpy' : 'gbp' };
        balances = withEarning(balances, earnings.get(which), earning);
        earnings.set(which, earning);
        if (pays) balances = withPayout(balances, earning);
      }
      for (const currency of ['gbp', 'jpy']) {
        const sum = (isDue) =>
          [...earnings.values()]
            .filter((one) => one.currency === currency && one.isDue === isDue)
            .reduce((total, { amount }) => total + amount, 0);
        const { waiting, owed, paid: paidOut } = balanceIn(balances, currency);
        expect([waiting, owed + paidOut]).toEqual([sum(false), sum(true)]);
      }
    }),
  );
});
