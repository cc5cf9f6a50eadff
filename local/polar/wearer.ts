// An invented wearer, in Polar's wire format. Each figure follows from the date, so asking again gives the same.
import { createHash } from 'node:crypto';
import { dateAt, weekdayOf } from '#domain/time/day-index.ts';

/** `nth` counts from the first night with the watch, which is 89 days before the member consents. */
export interface Day {
  index: number;
  nth: number;
}

/** Asking for this night's sleep always answers 500. */
export const BROKEN_NIGHT = 50;

export const SPORTS = ['RUNNING', 'STRENGTH_TRAINING', 'CYCLING'].map((name, id) => ({
  id: { id: String(id + 1) },
  name,
}));

/** From -1 to 1. */
function wobble({ index }: Day, what: string): number {
  return createHash('sha256').update(`${what}${index}`).digest().readUInt16BE() / 32_767.5 - 1;
}

/** Three not long before the consent, and the latest two, so that the demo opens on a lighter day. */
const BAD_NIGHTS = [80, 81, 82, 88, 89];

/** Around 0: a slow swing, some chance, and the bad nights. */
function form(day: Day): number {
  if (BAD_NIGHTS.includes(day.nth)) return -2 + 0.3 * wobble(day, 'form');
  return 0.5 * Math.sin(day.nth / 6 - 0.9) + 0.6 * wobble(day, 'form');
}

function classOf(value: number, classes: number): number {
  return Math.min(classes, Math.max(1, Math.round((classes + 1) / 2 + value)));
}

export function woreTheWatch({ nth }: Day): boolean {
  return nth >= 0 && nth % 19 !== 7;
}

export function sleepOn(day: Day): object {
  const seconds = (value: number): string => `${value.toFixed(day.nth % 2 ? 3 : 0)}s`;
  const asleep = 3600 * (6.85 + 0.55 * form(day) + 0.3 * wobble(day, 'length'));
  const awake = 60 * (36 - 12 * form(day));
  const [deep, rem] = [
    asleep * (0.18 + 0.03 * wobble(day, 'deep')),
    asleep * (0.23 + 0.04 * wobble(day, 'rem')),
  ];
  const end = new Date(`${dateAt(day.index)}T06:45:00Z`).getTime();
  const moment = (time: number): string => new Date(time).toISOString().replace('Z', '+00:00');
  return {
    sleepDate: dateAt(day.index),
    sleepScore:
      day.nth % 29 === 20
        ? { sleepScore: -1, scoreRate: 0 }
        : { sleepScore: 77 + 9 * form(day) + 3 * wobble(day, 'score'), scoreRate: classOf(form(day), 5) },
    sleepEvaluation: {
      asleepDuration: seconds(asleep),
      sleepSpan: seconds(asleep + awake),
      analysis: { efficiencyPercent: (100 * asleep) / (asleep + awake), efficiencyScore: 61 },
      phaseDurations: {
        wake: seconds(awake),
        rem: seconds(rem),
        light: seconds(asleep - deep - rem),
        deep: seconds(deep),
        unknown: '0s',
      },
    },
    sleepResult: {
      sleepCycles: Array.from({ length: Math.round(asleep / 5400) }, (_, cycle) => ({
        secondsFromSleepStart: 5400 * cycle,
      })),
      hypnogram: {
        sleepStart: moment(end - 1000 * (asleep + awake)),
        sleepEnd: moment(end),
        birthday: '1980-02-29',
      },
    },
  };
}

export function rechargeOn(day: Day, withSamples: boolean): object {
  const lostContact = day.nth % 23 === 10;
  const breathing = 14 - 0.5 * form(day);
  return {
    sleepResultDate: dateAt(day.index),
    ...(day.nth >= 3 && {
      ansStatus: 4 * form(day),
      ansRate: classOf(form(day), 5),
      recoveryIndicator: classOf(form(day), 6),
      recoveryIndicatorSubLevel: 50,
    }),
    meanNightlyRecoveryRmssd: lostContact ? 0 : Math.round(48 + 8 * form(day) + 3 * wobble(day, 'hrv')),
    meanNightlyRecoveryRri: lostContact ? -1 : Math.round(60_000 / (55 - 3 * form(day))),
    meanNightlyRecoveryRespirationInterval: 0,
    ...(withSamples && {
      breathingRateSamples: [{ breathingRateValues: [breathing - 0.4, 0, breathing + 0.4] }],
    }),
  };
}

export function sessionsOn(day: Day): object[] {
  const date = dateAt(day.index);
  const sport = SPORTS[[2, 4, 6].indexOf(weekdayOf(date))];
  if (!sport || day.nth < 0) return [];
  const durationMillis = 60_000 * (42 + 12 * wobble(day, 'session'));
  return [
    {
      identifier: { id: `session-${day.index}` },
      startTime: `${date}T07:15:00`,
      stopTime: new Date(Date.parse(`${date}T07:15:00Z`) + durationMillis).toISOString().slice(0, 23),
      durationMillis,
      timezoneOffsetMinutes: 0,
      ...(day.nth % 5 > 0 && { sport: sport.id, calories: durationMillis / 6500, hrAvg: 138.5, hrMax: 167 }),
    },
  ];
}
