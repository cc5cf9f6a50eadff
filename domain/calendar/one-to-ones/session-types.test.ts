import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { after, DAY } from '#domain/time/durations.ts';
import { cellsOf, openSlots, withBuffer } from '../booking/slots.ts';
import { choosePayer } from './payer.ts';
import { diaryPricedIn, sessionTypesOf } from './session-types.ts';

const DIARY = {
  ...{ title: 'Call', minutes: 30, noticeHours: 0, daysAhead: 7, hours: { tuesday: '09:00-17:00' } },
  meetingUrl: 'https://meet.example.com/*',
  page: { title: 'Book', text: 'A call.', agenda: [] },
};
const TYPE = { id: 'review', title: 'Review', description: 'A review.', minutes: 45, price: '¥12,000' };
const read = (...sessionTypes) => diaryPricedIn('jpy').safeParse({ ...DIARY, sessionTypes });
const typesOf = (diary) => sessionTypesOf({ diary, pricing: { currency: 'jpy' } });
const NOW = new Date('2026-06-08T00:00:00Z');

test('a file with no types has the coaching session, with no notice', () => {
  expect(typesOf(diaryPricedIn('jpy').parse(DIARY))).toMatchObject([
    { id: 'coaching', minutes: 60, credit: true, price: null, cancelNoticeHours: 0 },
  ]);
});

test('a type is read as it is written, and one called coaching takes the standard one’s place', () => {
  const { data } = read(
    { ...TYPE, hosts: 'Owner, Sam@Example.com' },
    { ...TYPE, id: 'coaching', credit: 'yes' },
  );
  expect(typesOf(data)).toMatchObject([
    { id: 'coaching', minutes: 45 },
    { id: 'review', price: 12000, hosts: ['owner', 'sam@example.com'] },
  ]);
});

test.for([
  [{ price: undefined }, 'must be true for a session that has no price'],
  [{ price: 0 }, 'must be more than 0'],
  [{ price: '£90' }, 'must be an amount in Japanese yen'],
  [{ id: 'brand' }, 'cannot be strategy or brand'],
  [{ hosts: ['Sam'] }, 'the email address of one of your staff'],
  [{ bufferAfter: 7 }, 'must be a multiple of 5'],
])('%j is refused with the fix', ([change, problem]) => {
  expect(read({ ...TYPE, ...change }).error.issues[0].message).toContain(problem);
});

test('every time on offer can be booked beside all the others, buffers and all', async () => {
  const fives = (min, max) => fc.integer({ min, max }).map((count) => count * 5);
  const diary = diaryPricedIn('jpy').parse(DIARY);
  await fc.assert(
    fc.property(fives(1, 48), fives(0, 24), fives(0, 24), fives(0, 96), (minutes, before, later, busyAt) => {
      const buffer = { before, after: later };
      const start = after(new Date('2026-06-09T09:00:00Z'), busyAt * 60_000);
      const busy = { start, end: after(start, 30 * 60_000) };
      const slots = openSlots({ ...diary, minutes, buffer }, 'UTC', [busy], NOW);
      const cells = [busy, ...slots.map((slot) => withBuffer({ ...slot, buffer }))].flatMap(cellsOf);
      expect(new Set(cells).size).toBe(cells.length);
    }),
  );
});

test('no credit is spent while the plan can pay, and none that is empty, expired by then or for another type', async () => {
  const lot = fc.record({
    sessionType: fc.constantFrom(null, 'coaching', 'review'),
    total: fc.nat(2),
    used: fc.nat(2),
    expiresAt: fc.option(fc.nat(20).map((days) => after(NOW, days * DAY))),
  });
  const type = fc.constantFrom({ id: 'coaching', credit: true }, { id: 'review', credit: false });
  await fc.assert(
    fc.property(
      fc.array(lot),
      type,
      fc.nat(1),
      fc.boolean(),
      (lots, { id, credit }, allowance, isApproved) => {
        const start = after(NOW, 10 * DAY);
        const means = {
          allowance,
          isApproved,
          lots,
          sessions: [],
          typeIds: ['coaching', 'review'],
          timeZone: 'UTC',
        };
        const usable = lots.filter(
          (one) =>
            one.total > one.used &&
            (!one.expiresAt || one.expiresAt > start) &&
            (one.sessionType ? one.sessionType === id : credit),
        );
        const payer = choosePayer({ id, credit }, start, means, NOW);
        if (credit && isApproved && allowance > 0) expect(payer).toBe('plan');
        else expect(usable.length > 0 ? usable : [undefined]).toContain(payer);
      },
    ),
  );
});
