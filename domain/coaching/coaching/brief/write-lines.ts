import { formatAmount } from '#domain/progress/outcomes/categories.ts';
import type { Outcome } from '#domain/progress/outcomes/outcome.ts';
import { paceOf } from '#domain/progress/outcomes/pace.ts';
import { isRestDay, type PracticeRecord } from '#domain/progress/practice/record.ts';
import { BASELINE_NEEDS, MEASURES, readingsOf } from '#domain/recovery/recovery/baseline.ts';
import { lastDays, type RecoveryDay } from '#domain/recovery/recovery/day.ts';
import { plural } from '#domain/text/counts.ts';
import { mean, oneDecimal } from '#domain/text/numbers.ts';
import { capitalise } from '#domain/text/words.ts';
import { addDays, daysBetween } from '#domain/time/calendar.ts';
import { formatDate } from '#domain/time/format.ts';
import type { Action } from '../action.ts';
import type { BriefLine, Period } from './line.ts';

const WITHOUT_A_SESSION_DAYS = 28;
const LONGEST_DAYS = 90;
const LEAST_READINGS = 3;

const PACE = { completed: 'Reached', ahead: 'Ahead of pace', 'on-track': 'On track', behind: 'Behind pace' };

function line(kind: BriefLine['kind'], key: string, text: string): BriefLine {
  return { id: `${kind}-${key}`, kind, text, dates: [] };
}

/** Since the last session, or the last four weeks when there has been none. */
export function periodOf(today: string, joinedOn: string, lastSessionOn: string | undefined): Period {
  const start = lastSessionOn ?? addDays(today, 1 - WITHOUT_A_SESSION_DAYS);
  const from = [joinedOn, addDays(today, 1 - LONGEST_DAYS)].reduce((a, b) => (a > b ? a : b), start);
  return { from: from < today ? from : today, to: today };
}

export function actionLines(actions: Action[], { from, to }: Period): BriefLine[] {
  return actions
    .filter(({ doneOn }) => !doneOn || doneOn >= from)
    .map(({ id, text, dueOn, doneOn }) => {
      const state = doneOn
        ? `done on ${formatDate(doneOn, 'short')}`
        : `${dueOn < to ? 'not done, and was due' : 'due'} on ${formatDate(dueOn, 'short')}`;
      return line('action', id, `“${text}”: ${state}.`);
    });
}

/** Whole days only: a count of activities would show which days were lighter. Today counts once it is finished. */
export function practiceLines(record: PracticeRecord, { from, to }: Period): BriefLine[] {
  const dates = Array.from({ length: daysBetween(from, to) + 1 }, (_, index) => addDays(from, index));
  const finished = dates.filter((date) => record.completedDates.includes(date));
  const due = dates.filter((date) => finished.includes(date) || (date < to && !isRestDay(record, date)));
  if (due.length === 0) return [];
  return [
    line('practice', 'days', `Practice finished on ${finished.length} of ${plural(due.length, 'day')}.`),
  ];
}

export function goalLines(
  outcomes: (Outcome & { log: { date: string; value: number }[] })[],
  { from, to }: Period,
): BriefLine[] {
  return outcomes.map((outcome) => {
    const { id, name, unit, baseline, target, log } = outcome;
    const { current, status } = paceOf(outcome, to);
    const before = log.findLast(({ date }) => date < from)?.value ?? baseline;
    const [was, now] = [before, current].map((value) => formatAmount(value, unit));
    const movement = !log.some(({ date }) => date >= from)
      ? `nothing new logged, last at ${now}`
      : before === current
        ? `still ${now}`
        : `from ${was} to ${now}`;
    return line(
      'goal',
      id,
      `${name}: ${movement}. ${PACE[status]}, with a target of ${formatAmount(target, unit)}.`,
    );
  });
}

/** The last week against the three before it, as on the Performance screen. */
export function recoveryLines(days: RecoveryDay[], today: string): BriefLine[] {
  return (['sleepScore', 'hrv', 'sleep', 'energy'] as const).flatMap((key) => {
    const measure = MEASURES[key];
    const week = readingsOf(measure, lastDays(days, today, 7));
    const earlier = readingsOf(measure, lastDays(days, today, 21, 7));
    if (week.length < LEAST_READINGS) return [];
    const against =
      earlier.length >= BASELINE_NEEDS
        ? `, against ${oneDecimal(mean(earlier))} in the three weeks before`
        : '';
    const average = `${oneDecimal(mean(week))}${measure.unit}`;
    return line('recovery', key, `${capitalise(measure.label)} averaged ${average} this week${against}.`);
  });
}
