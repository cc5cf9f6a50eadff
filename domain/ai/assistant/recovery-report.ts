import { BASELINE_DAYS, MEASURES } from '#domain/recovery/recovery/baseline.ts';
import { trainingMinutes, type RecoveryDay } from '#domain/recovery/recovery/day.ts';
import { recoveryOn } from '#domain/recovery/recovery/score.ts';
import { mean, oneDecimal } from '#domain/text/numbers.ts';
import { addDays } from '#domain/time/calendar.ts';
import { hoursAndMinutes } from '../ai-coach/phrases.ts';

/** A longer period is given a month at a time. */
const MOST_DAYS_LISTED = 31;

type Reading = [
  name: string,
  read: (day: RecoveryDay) => number | null | undefined,
  show: (value: number) => string,
];

function readingsAmong(all: RecoveryDay[]): Reading[] {
  return [
    ['time asleep', ({ sleep }) => sleep?.asleepMinutes, hoursAndMinutes],
    ['deep sleep', ({ sleep }) => sleep?.deepMinutes, hoursAndMinutes],
    ['REM sleep', ({ sleep }) => sleep?.remMinutes, hoursAndMinutes],
    ['sleep efficiency', ({ sleep }) => sleep?.efficiencyPercent, (value) => `${Math.round(value)}%`],
    [
      'recovery score, by our own formula',
      (day) => recoveryOn(day, all)?.score,
      (value) => `${Math.round(value)}`,
    ],
    ...Object.values(MEASURES)
      .filter((measure) => measure !== MEASURES.training)
      .map(({ label, read, unit }): Reading => [label, read, (value) => `${oneDecimal(value)}${unit}`]),
  ];
}

function figuresOf(days: RecoveryDay[], readings: Reading[]): Record<string, string> {
  const averages = readings.flatMap(([name, read, show]) => {
    const values = days.flatMap((day) => read(day) ?? []);
    const count = days.length > 1 ? ` (average of ${values.length})` : '';
    return values.length > 0 ? [[name, show(mean(values)) + count] as const] : [];
  });
  const workouts = days.flatMap((day) => day.workouts).length;
  return {
    ...Object.fromEntries(averages),
    ...(workouts > 0 && { workouts: `${workouts}, ${Math.round(trainingMinutes(days))} minutes in all` }),
  };
}

/** The first day that a report needs, since a score is set against the weeks before it. */
export const baselineFrom = (from: string): string => addDays(from, -BASELINE_DAYS);

/** A period's figures, worked out here so that a model has no sum to do. */
export function recoveryReport(all: RecoveryDay[], from: string, to: string): object {
  const days = all.filter(({ date }) => date >= from && date <= to);
  const readings = readingsAmong(all);
  const parts = Map.groupBy(days, ({ date }) => (days.length > MOST_DAYS_LISTED ? date.slice(0, 7) : date));
  return {
    daysWithARecord: days.length,
    wholePeriod: figuresOf(days, readings),
    inParts: Object.fromEntries([...parts].map(([name, part]) => [name, figuresOf(part, readings)])),
  };
}
