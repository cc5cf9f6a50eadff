import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { UNCOUNTED } from '#domain/members/account/tally.ts';
import { addDays } from '#domain/time/calendar.ts';
import { addMonths, monthOf, movesBetween } from './counts.ts';
import { cohortsOver, countsOfStay } from './retention.ts';
import { sourceOf } from './source.ts';
import { stayOf, stayOnLeaving } from './stay.ts';
import { countsOfTaking, revenueOver } from './takings.ts';
import { PERIODS, runningTrend } from './trend.ts';

const TODAY = '2028-03-10';
const ago = (days) => addDays(TODAY, -days);
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0);

function added(all) {
  const counts = {};
  for (const [name, amount] of all.flatMap(Object.entries)) counts[name] = (counts[name] ?? 0) + amount;
  return counts;
}

const taking = fc.record({
  date: fc.oneof(fc.nat(70), fc.nat(800)).map(ago),
  currency: fc.constantFrom('gbp', 'jpy'),
  kept: fc.nat(100_000),
  returned: fc.nat(100),
  source: fc.constantFrom(null, 'linkedin', 'kept', 'news.example.com'),
});

const stay = fc
  .tuple(fc.nat(330), fc.array(fc.tuple(fc.nat(330), fc.option(fc.nat(330))), { maxLength: 3 }))
  .map(([joined, spells]) => ({
    joinedOn: ago(joined),
    signedUp: true,
    hadTrial: true,
    spells: spells
      .map(([from, until]) => ({
        from: ago(Math.min(joined, from)),
        until: until === null ? null : ago(Math.min(joined, from, until)),
      }))
      .sort((a, b) => a.from.localeCompare(b.from)),
  }));

test('each currency’s revenue is its payments in the period, and its sources and chart add up to it', async () => {
  await fc.assert(
    fc.property(fc.array(taking), fc.constantFrom(...PERIODS), (takings, days) => {
      const all = revenueOver(added(takings.map(countsOfTaking)), { today: TODAY, days }, 'usd');
      expect(all[0]).toMatchObject({ currency: 'usd', kept: { now: 0, before: 0 }, sources: [] });
      for (const [which, back] of [
        ['now', 0],
        ['before', days],
      ])
        for (const currency of ['gbp', 'jpy']) {
          const inside = takings.filter(
            (one) => one.currency === currency && one.date > ago(back + days) && one.date <= ago(back),
          );
          const found = all.find((one) => one.currency === currency);
          const kept = sum(inside.map((one) => one.kept));
          expect(found?.kept[which] ?? 0).toBe(kept);
          expect(found?.kept.points.at(-1)[which] ?? 0).toBe(kept);
          expect(sum(found?.sources.map((source) => source[which]) ?? [])).toBe(kept);
          expect(found?.returned[which] ?? 0).toBe(sum(inside.map((one) => one.returned)));
        }
    }),
  );
});

test.for(PERIODS)('a chart of %i days runs from the period’s first day to today, in few points', (days) => {
  const { points } = runningTrend({ today: TODAY, days }, () => 1);
  expect([points[0], points.at(-1)]).toEqual([
    { date: ago(days - 1), now: 1, before: 1 },
    { date: TODAY, now: days, before: days },
  ]);
  expect(points.length).toBeLessThanOrEqual(53);
});

test('a cohort’s figure for a month is how many of it were paying on that month’s last day', async () => {
  await fc.assert(
    fc.property(fc.array(stay), (stays) => {
      const cohorts = cohortsOver(added(stays.map(countsOfStay)), '2027-04', '2028-03');
      expect(sum(cohorts.map(({ joined }) => joined))).toBe(stays.length);
      for (const { month, paid, paying } of cohorts) {
        const theirs = stays.filter(({ joinedOn }) => monthOf(joinedOn) === month);
        expect(paid).toBe(theirs.filter(({ spells }) => spells.length > 0).length);
        expect(addMonths(month, paying.length)).toBe('2028-03');
        for (const [index, count] of paying.entries()) {
          const last = addDays(`${addMonths(month, index + 2)}-01`, -1);
          const covers = ({ from, until }) => from <= last && (!until || until > last);
          expect(count).toBe(theirs.filter(({ spells }) => spells.some(covers)).length);
        }
      }
    }),
  );
});

test('deleting an account changes no month that has ended', async () => {
  await fc.assert(
    fc.property(stay, (one) => {
      const moves = movesBetween(countsOfStay(one), countsOfStay(stayOnLeaving(one, TODAY)));
      const isPaying = one.spells.some(({ until }) => !until);
      expect(moves).toEqual(isPaying ? [[`${monthOf(one.joinedOn)}|paying|2028-03`, -1]] : []);
    }),
  );
});

test('a customer who was brought over joined with their first payment, and left when their last ran out', () => {
  const now = new Date('2026-06-10T09:00:00Z');
  const subscription = { id: 'yearly', interval: 'year', intervalCount: 1 };
  const member = { createdAt: now, addedByStaff: true, tally: { ...UNCOUNTED, subscription } };
  const payments = [
    { subscriptionId: 'yearly', paidAt: new Date('2025-03-05T00:00:00Z') },
    { subscriptionId: 'monthly', paidAt: new Date('2024-10-31T20:00:00Z') },
  ];
  expect(stayOf(undefined, member, payments, { now, timeZone: 'Pacific/Auckland' })).toMatchObject({
    joinedOn: '2024-11-01',
    spells: [
      { from: '2024-11-01', until: '2024-12-01' },
      { from: '2025-03-05', until: '2026-03-05' },
    ],
  });
});

test.for([
  ['podcast', 'LinkedIn', -30, 'linkedin'],
  ['www.google.com', 'website', -30, 'google.com'],
  ['', 'linkedin', 0.5, 'linkedin'],
  ['', 'newsletter', 2, null],
  ['', 'import', -30, null],
  ['someone@example.com', 'a|b', -30, null],
])('a sign-up from "%s" with a lead from "%s", %d days on, came from %s', ([signUp, lead, days, source]) => {
  const at = (day) => new Date(day * 86_400_000);
  expect(sourceOf({ source: signUp, createdAt: at(0) }, [{ source: lead, createdAt: at(days) }])).toBe(
    source,
  );
});
