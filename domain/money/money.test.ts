import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMoney, formatSums, inMainUnit, sumByCurrency } from './money.ts';
import { readMoney, smallestStep } from './written-money.ts';

const currencies = fc.constantFrom(...Intl.supportedValuesOf('currency').map((code) => code.toLowerCase()));

test('in any currency, an amount reads back the same, whether written as a number or as a price', async () => {
  await fc.assert(
    fc.property(currencies, fc.nat(999_999), (currency, steps) => {
      const amount = steps * smallestStep(currency);
      expect(readMoney(formatMoney(amount, currency), currency)).toBe(amount);
      expect(readMoney(inMainUnit(amount, currency), currency)).toBe(amount);
    }),
    { numRuns: 500 },
  );
});

test.for([
  ['$1,500', 'usd', 'en-US', 150_000],
  ['1500 USD', 'usd', 'en-US', 150_000],
  ['¥15,000', 'jpy', 'en-JP', 15_000],
  ['￥１５，０００', 'jpy', 'en-JP', 15_000],
  ['15000.00', 'jpy', 'en-JP', 15_000],
  ['1.500', 'eur', 'en-DE', 150_000],
  ['1.500,50 €', 'eur', 'en-DE', 150_050],
  ['97.5', 'eur', 'en-DE', 9750],
  ['1,50,000', 'inr', 'en-IN', 15_000_000],
  ['12.340', 'kwd', 'en-GB', 12_340],
  ['5000', 'isk', 'en-GB', 500_000],
])('%s in %s, as written in %s, is %i of the smallest unit', ([written, currency, locale, amount]) => {
  expect(readMoney(written, currency, locale)).toBe(amount);
});

test.for([
  ...['97,50', '2.970,00', '$97', '-5', 'free', 1.234, '1.500', ''].map((written) => [written, 'gbp']),
  ['£1,500', 'usd'],
  ['97.50', 'jpy'],
  ['97.50', 'isk'],
  ['12.345', 'kwd'],
])('%s is refused in %s, not guessed at', ([written, currency]) => {
  expect(readMoney(written, currency).problem).toContain(`not "${written}"`);
});

test('a sum loses nothing, and never adds two currencies', async () => {
  const amounts = fc.array(
    fc.record({ amount: fc.nat(1e6), currency: fc.constantFrom('gbp', 'usd', 'jpy') }),
  );
  await fc.assert(
    fc.property(amounts, (all) => {
      const sums = sumByCurrency(all, 'usd');
      expect(sums[0].currency).toBe('usd');
      for (const currency of ['gbp', 'usd', 'jpy']) {
        const of = (list) =>
          list.filter((one) => one.currency === currency).reduce((sum, { amount }) => sum + amount, 0);
        expect(of(sums)).toBe(of(all));
      }
    }),
  );
  expect(
    formatSums([
      { amount: 9750, currency: 'gbp' },
      { amount: 9750, currency: 'jpy' },
    ]),
  ).toBe('£97.50 and JP¥9,750');
});
