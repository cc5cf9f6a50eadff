import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../time/calendar.ts';
import { amount } from './outcome.ts';
import { paceOf } from './pace.ts';
import { illustrateReturn } from './roi.ts';

const dates = { startedOn: '2026-01-01', deadline: addDays('2026-01-01', 100) };
const onDay = (day, figures) => paceOf({ ...dates, ...figures }, addDays(dates.startedOn, day));

test.for([
  [0, null, 'on-track'],
  [50, 55, 'on-track'],
  [50, 58, 'behind'],
  [50, 52, 'ahead'],
  [50, 49, 'completed'],
  [101, 50.5, 'behind'],
])('cutting 60 hours to 50: on day %s, %s is %s', ([day, latest, status]) => {
  expect(onDay(day, { baseline: 60, target: 50, latest }).status).toBe(status);
});

test('a falling target is judged exactly as its rising mirror image is', async () => {
  const figure = fc.integer({ min: -1000, max: 1000 });
  await fc.assert(
    fc.property(figure, figure, figure, fc.nat(120), (baseline, target, latest, day) => {
      fc.pre(baseline !== target);
      const { status, percent } = onDay(day, { baseline, target, latest });
      expect(onDay(day, { baseline: -baseline, target: -target, latest: -latest })).toMatchObject({
        status,
        percent,
      });
      expect(percent === 100).toBe(status === 'completed');
    }),
  );
});

test('figures are read as people type them, and a doubtful one is refused', () => {
  const read = (written) => amount('Target').safeParse(written).data;
  expect(['12,500', '£12.5k', ' 40 % ', '-3', '.5', '1.1M', 0].map(read)).toEqual([
    12500, 12500, 40, -3, 0.5, 1_100_000, 0,
  ]);
  expect(['7,5', '', '-', 'k', 'lots', '1e99'].map(read)).toEqual(Array(6).fill(undefined));
});

test('the illustration for £297 a month', () => {
  expect(illustrateReturn(29_700)).toEqual({
    annual: 356_400,
    conservative: 1_069_200,
    potential: 3_564_000,
    netGain: 712_800,
  });
});
