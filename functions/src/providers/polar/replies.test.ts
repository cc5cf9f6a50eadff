import { expect, test } from 'vitest';
import { rechargesIn, sleepsIn, workoutsIn } from './replies.ts';

test('a night is read whatever branches it lacks, and one with no figures is a gap', () => {
  const nightSleeps = [
    { sleepDate: '2026-06-01', sleepEvaluation: { asleepDuration: '27000.5s', sleepSpan: '0s' } },
    { sleepDate: '2026-06-02', sleepScore: { sleepScore: -1, scoreRate: 0 }, sleepResult: null },
  ];
  expect(sleepsIn({ nightSleeps })).toMatchObject([
    { sleep: { asleepMinutes: 450, spanMinutes: null, deepMinutes: null, score: null } },
    { sleep: null },
  ]);
});

test('an ANS charge of 0 or -1 is real only when it has a class, and intervals become rates', () => {
  const read = (result) =>
    rechargesIn({ nightlyRechargeResults: [{ sleepResultDate: '2026-06-01', ...result }] })[0].recharge;
  expect(
    read({
      ansStatus: -1,
      ansRate: 3,
      meanNightlyRecoveryRri: 1200,
      meanNightlyRecoveryRespirationInterval: 4000,
    }),
  ).toMatchObject({ ansCharge: -1, heartRate: 50, breathingRate: 15 });
  expect(read({ ansStatus: 0, ansRate: 0 })).toBeNull();
});

test('a workout keeps its local date and needs only a time', () => {
  const trainingSessions = [
    { startTime: '2026-06-01T23:50:00', timezoneOffsetMinutes: -480 },
    { calories: 5 },
  ];
  expect(workoutsIn({ trainingSessions }, new Map())).toMatchObject([
    { date: '2026-06-01', workout: { minutes: null, sport: null } },
  ]);
});

test('a reply of an unknown shape is a failure, not an empty list', () => {
  expect(() => sleepsIn({ nightSleeps: 'none' })).toThrow('unavailable');
  expect(sleepsIn({})).toEqual([]);
});
