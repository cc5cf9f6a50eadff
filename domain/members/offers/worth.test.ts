import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOTHING } from './terms.ts';
import { worthOf } from './worth.ts';

const start = { paidAt: new Date('2026-08-31T13:00:00Z'), timeZone: 'Pacific/Auckland' };

const bundle = fc
  .record({ sessions: fc.integer({ min: 1, max: 50 }), planMonths: fc.integer({ min: 1, max: 24 }) })
  .map((gives) => ({
    name: 'A bundle',
    price: 90_000,
    instalments: { count: 3, amount: 31_000 },
    gives: { ...NOTHING, ...gives, plan: 'mind', course: 'crew', validMonths: 6 },
  }));
const opens = ({ grants }) => grants.flatMap((grant) => grant.opens);

test('more money back never leaves more, and a buyer never has less than the share that is paid for', async () => {
  await fc.assert(
    fc.property(bundle, fc.nat(90_000), fc.nat(90_000), (terms, one, other) => {
      const after = (returned) => worthOf(terms, 'once', { paid: 90_000, returned, isStopped: false }, start);
      const [less, more] = [Math.min(one, other), Math.max(one, other)];
      expect(after(more).sessions).toBeLessThanOrEqual(after(less).sessions);
      const share = (terms.gives.sessions * (90_000 - more)) / 90_000;
      expect(after(more).sessions).toBe(Math.ceil(share - 1e-9) || 0);
      expect(after(90_000)).toMatchObject({ sessions: 0, grants: [] });
    }),
  );
});

test('instalments give everything while they run, and their share without the course once they stop short', async () => {
  await fc.assert(
    fc.property(bundle, fc.integer({ min: 1, max: 3 }), (terms, made) => {
      const worth = (isStopped) =>
        worthOf(terms, 'instalments', { paid: made * 31_000, returned: 0, isStopped }, start);
      expect([worth(false).sessions, opens(worth(false))]).toEqual([terms.gives.sessions, ['course-crew']]);
      expect(worth(true).sessions).toBe(Math.ceil((terms.gives.sessions * made) / 3));
      expect(opens(worth(true))).toEqual(made === 3 ? ['course-crew'] : []);
    }),
  );
});

test('sessions last to the end of the buyer’s own day', () => {
  const terms = { name: 'One', price: 100, gives: { ...NOTHING, sessions: 1, validMonths: 6 } };
  const { expiresAt } = worthOf(terms, 'once', { paid: 100, returned: 0, isStopped: false }, start);
  expect(expiresAt).toEqual(new Date('2027-03-01T23:59:59+13:00'));
});
