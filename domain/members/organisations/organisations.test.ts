import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allCountries, countryName } from './countries.ts';
import { accessEndsAt, stageOf, standingOf, takingPeople } from './order.ts';
import { emptySeat, fillSeat, freeSeats } from './places.ts';
import { readPeople } from './read-people.ts';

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

test.for([
  ['ada@example.com\r\n\r\nBO@Example.com\u200b', ['', '']],
  ['ada@example.com, bo@example.com and ada@example.com.', ['', '']],
  ['"Lovelace, Ada" <ada@example.com>; Bo O’Neill <bo@example.com>;', ['Lovelace Ada', 'Bo O’Neill']],
  [
    '\ufeffFirst\tLast\tE-mail\tRole\nŁucja\tNguyễn\tada@example.com\tCEO\n山田\t\tbo@example.com\t',
    ['Łucja Nguyễn', '山田'],
  ],
  [
    'Staff, by email\n\nRole,Surname,Manager email,Email,First name,Manager name\n"CEO, UK",Sample,cy@example.com,ada@example.com,Ada,Cy\nbo@example.com',
    ['Ada Sample', ''],
  ],
  ['Here are the emails, thanks\nada@example.com, bo@example.com', ['', '']],
  ['Emails:\nSample, Ada <ada@example.com>, bo@example.com', ['Sample Ada', '']],
  ['email;name\nada@example.com;Ada\n;;\n"bo@example.com","Bo"', ['Ada', 'Bo']],
  ["1. Ada - ada@example.com\n• Bo (mailto:bo@example.com)\n'bo@example.com'", ['Ada', 'Bo']],
])('a pasted list is read: %j', ([text, names]) => {
  expect(readPeople(text)).toEqual({
    people: ['ada@example.com', 'bo@example.com'].map((email, index) => ({ email, name: names[index] })),
    unread: [],
  });
});

test('a line with no address, or a broken one, is named', () => {
  expect(readPeople('ada@example.com\nBo Sample\ncy@example').unread).toEqual([
    { line: 2, text: 'Bo Sample' },
    { line: 3, text: 'cy@example' },
  ]);
});

test('a sheet with two columns that could be the address is refused, and not guessed at', () => {
  expect(() => readPeople('Home email\tOffice email\nada@example.com\tbo@example.com')).toThrow(
    '“Home email” or “Office email”',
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
