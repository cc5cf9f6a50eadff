import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCountries, countryName } from './countries.ts';
import { accessEndsAt, stageOf, standingOf, takingPeople } from './order.ts';
import { emptySeat, fillSeat, freeSeats } from './places.ts';

const [JAN, FEB, MAR, APR] = ['01', '02', '03', '04'].map((month) => new Date(`2026-${month}-01`));
const ORDER = { standing: 'paid', payBy: 'invoice', startsAt: JAN, endsAt: MAR, seats: 5, lineId: 'a' };
const paid = (fate) => ({
  status: 'paid',
  paidOutside: 0,
  payments: [{ amount: 100, currency: 'gbp', refunded: 0, dispute: null, ...fate }],
});

test.for([
  [{ status: 'open' }, MAR, 'unpaid', 'live', 'waiting'],
  [{ status: 'open' }, JAN, 'overdue', 'live', 'waiting'],
  [{ status: 'void' }, MAR, 'void', 'closed', 'closed'],
  [{ status: 'paid', paidOutside: 100, payments: [] }, JAN, 'paid-outside', 'live', 'live'],
  [paid({ refunded: 99 }), JAN, 'paid', 'live', 'live'],
  [paid({ refunded: 100 }), JAN, 'refunded', 'closed', 'closed'],
  [paid({ dispute: { status: 'open', withheld: 100 } }), JAN, 'paid', 'live', 'live'],
  [paid({ dispute: { status: 'lost', withheld: 100 } }), JAN, 'charged-back', 'closed', 'closed'],
])('an invoice %j decides whether seats are open', ([bill, dueAt, standing, byInvoice, byCard]) => {
  expect(standingOf(bill, dueAt, FEB)).toBe(standing);
  expect(stageOf({ ...ORDER, standing }, FEB)).toBe(byInvoice);
  expect(stageOf({ ...ORDER, standing, payBy: 'card' }, FEB)).toBe(byCard);
});

test('a renewal takes no invitations until its turn, and lengthens access only if everybody fits', () => {
  const renewal = { ...ORDER, startsAt: MAR, endsAt: APR };
  expect(takingPeople([ORDER, renewal], FEB)).toEqual([ORDER]);
  expect(takingPeople([ORDER, renewal], MAR)).toEqual([renewal]);
  expect(accessEndsAt(ORDER, [ORDER, renewal], FEB)).toBe(APR);
  expect(accessEndsAt(ORDER, [ORDER, { ...renewal, seats: 4 }], FEB)).toBe(MAR);
  expect(accessEndsAt(ORDER, [ORDER, { ...renewal, standing: 'void' }], FEB)).toBe(MAR);
});

test('however people come and go, an order gives exactly the sessions that were sold', async () => {
  const moves = fc.array(fc.tuple(fc.constantFrom('comes', 'uses', 'goes'), fc.nat()), { maxLength: 80 });
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 5 }), fc.nat(4), moves, (seats, sessions, steps) => {
      let order = { seats, sessions, sharing: 'each', placed: 0, spare: [] };
      let used = 0;
      const held = [];
      function fill() {
        const filled = fillSeat(order);
        order = filled.order;
        held.push(filled.sessions);
      }
      for (const [move, choice] of steps) {
        const who = choice % held.length;
        if (move === 'comes' && freeSeats(order) > 0) fill();
        if (move === 'goes' && held.length > 0) order = emptySeat(order, held.splice(who, 1)[0]);
        if (move === 'uses' && held[who] > 0) [held[who], used] = [held[who] - 1, used + 1];
      }
      while (freeSeats(order) > 0) fill();
      expect(held.reduce((sum, left) => sum + left, used)).toBe(seats * sessions);
    }),
  );
});

test('countries are those of today', () => {
  expect(['GB', 'UK', 'EU', 'gb', 'DD'].map((code) => Boolean(countryName(code)))).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
  expect(allCountries().filter(({ label }) => label === 'Germany')).toEqual([
    { value: 'DE', label: 'Germany' },
  ]);
});
