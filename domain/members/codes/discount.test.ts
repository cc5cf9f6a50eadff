import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { leastCharge } from '#domain/money/least-charge.ts';
import { smallestStep } from '#domain/money/written-money.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { monthsAfter } from '#domain/time/months.ts';
import { codeName } from './code.ts';
import { couponMonths, offerWith, planPriceWith } from './discount.ts';

const percent = (off, months = null) => ({ percent: off, amount: null, months });
const sum = (off, months = null) => ({ percent: null, amount: off, months });
const pounds = (amount, interval) => ({ amount, currency: 'gbp', interval });

test('a code is the same in any letter case or width, and with what comes with a paste', () => {
  expect([' spring-26 ', 'ＳＰＲＩＮＧ-26', 'Spring\u200b-26'].map(codeName)).toEqual(
    Array(3).fill('SPRING-26'),
  );
});

test('months off a yearly price are those months’ worth, and “once” is the whole first payment', () => {
  expect(planPriceWith(percent(100, 1), pounds(120_000, 'year'))).toEqual({ amount: 110_000, payments: 1 });
  expect(planPriceWith(sum(2000, 3), pounds(120_000, 'year'))).toEqual({ amount: 114_000, payments: 1 });
  expect(planPriceWith(percent(10), pounds(120_000, 'year'))).toEqual({ amount: 108_000, payments: 1 });
  expect(planPriceWith(percent(15, 3), pounds(2999, 'month'))).toEqual({ amount: 2549, payments: 3 });
});

test('an amount off is shared among instalments, and never comes to less than was promised', () => {
  const offer = { currency: 'gbp', price: 140_000, instalments: { count: 3, amount: 50_000 } };
  expect(offerWith(sum(10_000), offer)).toMatchObject({ price: 130_000, instalments: { amount: 46_666 } });
  expect(offerWith(sum(140_000), offer)).toMatchObject({ price: 0, instalments: null });
});

test('either way of paying for an offer can be charged, and has the whole amount off', async () => {
  const [count, each] = [fc.integer({ min: 2, max: 24 }), fc.integer({ min: 30, max: 300 })];
  await fc.assert(
    fc.property(count, each, fc.integer({ min: 1, max: 3000 }), (count, amount, off) => {
      const usual = { currency: 'gbp', price: count * amount, instalments: { count, amount } };
      const { price, instalments } = offerWith(sum(off), usual);
      expect(price).toBe(usual.price - off < 30 ? 0 : usual.price - off);
      if (!instalments) return void expect(price).toBeLessThan(count * 30);
      expect(instalments.amount).toBeGreaterThanOrEqual(30);
      expect(instalments.amount).toBe(Math.floor(price / count));
    }),
  );
});

test('a reduced price is one that Stripe can charge, or nothing, and is at least as low as promised', async () => {
  const currency = fc.constantFrom('gbp', 'jpy', 'kwd', 'isk');
  const rate = fc.integer({ min: 1, max: 100 });
  await fc.assert(
    fc.property(currency, fc.integer({ min: 1, max: 99_999 }), rate, (currency, steps, off) => {
      const price = { amount: steps * smallestStep(currency), currency, interval: 'month' };
      const { amount } = planPriceWith(percent(off), price);
      expect(amount).toBe(
        offerWith(percent(off), { currency, price: price.amount, instalments: null }).price,
      );
      expect(amount % smallestStep(currency)).toBe(0);
      expect(amount === 0 || amount >= leastCharge(currency)).toBe(true);
      expect(amount * 100).toBeLessThanOrEqual(price.amount * (100 - off));
      const slack = amount === 0 ? leastCharge(currency) + smallestStep(currency) : smallestStep(currency);
      expect((amount + slack) * 100).toBeGreaterThan(price.amount * (100 - off));
    }),
  );
});

test('after a trial of any length, the coupon covers the promised payments and not the next', async () => {
  const [payments, trial] = [fc.integer({ min: 1, max: 12 }), fc.integer({ min: 2, max: 100 })];
  await fc.assert(
    fc.property(fc.nat(26), fc.nat(11), payments, trial, (day, month, count, days) => {
      const now = new Date(Date.UTC(2026, month, day + 1));
      const first = after(now, days * DAY);
      const ends = monthsAfter(now, couponMonths(count, now, first));
      expect(monthsAfter(first, count - 1) < ends).toBe(true);
      expect(monthsAfter(first, count) >= ends).toBe(true);
    }),
  );
});
