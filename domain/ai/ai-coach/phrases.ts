import { formatAmount } from '#domain/progress/outcomes/categories.ts';
import type { Facts } from '#domain/progress/recommendations/recommendation.ts';
import { readingsOf, type Measure } from '#domain/recovery/recovery/baseline.ts';
import type { RecoveryDay } from '#domain/recovery/recovery/day.ts';
import { mean, oneDecimal } from '#domain/text/numbers.ts';
import { formatDate } from '#domain/time/format.ts';

export type Paced = Facts['outcomes'][number];

const PACE = {
  completed: 'is reached',
  ahead: 'is ahead of pace',
  'on-track': 'is on track',
  behind: 'is behind',
};

export function describeOutcome({ name, status, current, target, unit, percent, deadline }: Paced): string {
  return `“${name}” ${PACE[status]}: ${formatAmount(current, unit)} against a target of ${formatAmount(target, unit)} by ${formatDate(deadline)}, which is ${percent}% of the way.`;
}

export function hoursAndMinutes(minutes: number): string {
  const whole = Math.round(minutes);
  return `${Math.floor(whole / 60)} h ${whole % 60} min`;
}

export function minutesAsleep(days: RecoveryDay[]): number[] {
  return days.flatMap(({ sleep }) => sleep?.asleepMinutes ?? []);
}

/** To one decimal place, or null with no reading. */
export function averageOf(measure: Measure, days: RecoveryDay[]): number | null {
  const readings = readingsOf(measure, days);
  return readings.length > 0 ? oneDecimal(mean(readings)) : null;
}

/** One line, cut at a word. */
export function clip(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length <= length ? line : `${line.slice(0, length - 1).replace(/\s\S*$/, '')}…`;
}

/** The lines that apply, so that a list can be written as `[condition && 'line', …]`. */
export function present(lines: (string | false | 0 | null | undefined)[]): string[] {
  return lines.filter((line): line is string => Boolean(line));
}
