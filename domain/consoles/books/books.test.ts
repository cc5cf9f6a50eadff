import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { countsOfEntry, figuresBetween, ledgersOf } from './books.ts';

const entry = fc.record({
  date: fc.constantFrom('2026-03-31', '2026-04-01', '2026-04-30', '2026-05-01'),
  currency: fc.constantFrom('gbp', 'jpy'),
  kind: fc.constantFrom('membership', 'offer', 'company'),
  item: fc.constantFrom('', 'a', 'session:b'),
  name: fc.string({ unit: fc.constantFrom('|', '.', '山', 'a') }),
  coachId: fc.constantFrom('', 'coach'),
  paid: fc.integer({ min: 100, max: 999 }),
  refunded: fc.nat(50),
  disputed: fc.nat(50),
});

test('every way of splitting the books adds up to the period’s payments, a currency at a time', async () => {
  await fc.assert(
    fc.property(fc.array(entry), (entries) => {
      const counts = {};
      for (const [name, sum] of entries.flatMap((one) => Object.entries(countsOfEntry(one))))
        counts[name] = (counts[name] ?? 0) + sum;
      const names = { paidFor: ({ name }) => name, coachOf: (id) => ({ id, name: id }) };
      const ledgers = ledgersOf(figuresBetween(counts, '2026-04-01', '2026-04-30'), 'gbp', names);
      const inApril = entries.filter(({ date }) => date.startsWith('2026-04'));
      expect(ledgers.reduce((sum, { total }) => sum + total.payments, 0)).toBe(inApril.length);

      for (const { currency, total, recurring, oneOff, byItem, byCoach, byCompany } of ledgers) {
        const keptOf = (...kinds) =>
          inApril
            .filter((one) => one.currency === currency && kinds.includes(one.kind))
            .reduce((sum, { paid, refunded, disputed }) => sum + paid - refunded - disputed, 0);
        const added = (rows) => rows.reduce((sum, { kept }) => sum + kept, 0);
        expect([recurring.kept, oneOff.kept]).toEqual([keptOf('membership'), keptOf('offer', 'company')]);
        expect([added(byItem), added(byCoach), added([recurring, oneOff])]).toEqual(
          Array(3).fill(total.kept),
        );
        expect(added(byCompany)).toBe(keptOf('company'));
      }
    }),
  );
});
