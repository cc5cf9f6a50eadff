import type { Fees } from '#domain/members/billing/fees.ts';
import { formatFees } from '#domain/members/billing/payment-sums.ts';
import { spell } from '#domain/place/spelling.ts';
import { formatAmount, isMoney } from '#domain/progress/outcomes/categories.ts';
import type { Outcome } from '#domain/progress/outcomes/outcome.ts';
import { MEASURES, readingsOf, type Measure } from '#domain/recovery/recovery/baseline.ts';
import type { RecoveryDay } from '#domain/recovery/recovery/day.ts';
import { mean, oneDecimal } from '#domain/text/numbers.ts';
import { capitalise } from '#domain/text/words.ts';
import { addDays, daysBetween } from '#domain/time/calendar.ts';
import type { Row } from './report.ts';

/** The two ends of a comparison never overlap, so each is at most half of what there is. */
const LONGEST_END = 14;
const SHORTEST_END = 3;

interface Figures {
  baseline: number;
  now: number | null;
  unit: string;
  lowerIsBetter?: boolean;
}

function compare({
  baseline,
  now,
  unit,
  lowerIsBetter = false,
}: Figures): Pick<Row, 'baseline' | 'now' | 'change' | 'direction'> {
  const start = formatAmount(baseline, unit);
  if (now === null) return { baseline: start, now, change: null, direction: 'level' };
  const gain = now - baseline;
  const changeUnit = unit.startsWith('out of') ? '' : unit === '%' ? 'points' : unit;
  const isSaving = lowerIsBetter && gain < 0 && isMoney(unit);
  const change = isSaving
    ? `${formatAmount(-gain, unit)} saved`
    : `${gain > 0 ? '+' : ''}${formatAmount(gain, changeUnit)}`;
  return {
    baseline: start,
    now: formatAmount(now, unit),
    change: gain === 0 ? 'No change' : change,
    direction: gain === 0 ? 'level' : gain < 0 === lowerIsBetter ? 'better' : 'worse',
  };
}

export function outcomeRows(outcomes: Outcome[]): Row[] {
  return outcomes.map(({ name, category, baseline, target, latest, unit }) => ({
    section: 'outcomes',
    label: name,
    source: 'Self-reported',
    isHealth: category === 'Health',
    ...compare({ baseline, now: latest, unit, lowerIsBetter: target < baseline }),
  }));
}

/** `totals` are oldest first. */
export function brandRows([baseline, ...later]: number[]): Row[] {
  if (baseline === undefined) return [];
  const figures = compare({ baseline, now: later.at(-1) ?? null, unit: 'out of 100' });
  return [{ section: 'brand', label: 'Brand score', source: 'Self-reported', isHealth: false, ...figures }];
}

/** Today is left out, since it is not over. */
export function practiceRows(completedDates: string[], joinedOn: string, today: string): Row[] {
  const span = Math.min(LONGEST_END, Math.floor(daysBetween(joinedOn, today) / 2));
  if (span < SHORTEST_END) return [];
  const finishedFrom = (from: string): number =>
    completedDates.filter((date) => date >= from && date < addDays(from, span)).length;
  const figures = compare({
    baseline: finishedFrom(joinedOn),
    now: finishedFrom(addDays(today, -span)),
    unit: `out of ${span}`,
  });
  return [
    {
      section: 'practice',
      label: 'Days of practice finished',
      source: spell`Ticked in the app`,
      isHealth: false,
      ...figures,
    },
  ];
}

const RECOVERY: [Measure, Row['source']][] = [
  [MEASURES.sleepScore, 'Measured by device'],
  [MEASURES.hrv, 'Measured by device'],
  [MEASURES.sleep, 'Self-reported'],
  [MEASURES.energy, 'Self-reported'],
  [MEASURES.stress, 'Self-reported'],
];

/** `days` are oldest first. */
export function recoveryRows(days: RecoveryDay[]): Row[] {
  return RECOVERY.flatMap(([measure, source]) => {
    const readings = readingsOf(measure, days);
    const span = Math.min(LONGEST_END, Math.floor(readings.length / 2));
    if (span < SHORTEST_END) return [];
    const figures = compare({
      baseline: oneDecimal(mean(readings.slice(0, span))),
      now: oneDecimal(mean(readings.slice(-span))),
      unit: measure.unit.trim(),
      lowerIsBetter: measure.lowerIsBetter,
    });
    return { section: 'recovery', label: capitalise(measure.label), source, isHealth: true, ...figures };
  });
}

/** Revenue, costs and savings cannot be added together or credited to coaching, so no multiple is ever given. */
export function verdictOn(outcomes: Outcome[], fees: Fees): string {
  const logged = outcomes.filter(({ latest }) => latest !== null);
  if (logged.length === 0) return 'You have logged no results yet, so this report claims no return.';
  const money = outcomeRows(logged.filter(({ unit }) => isMoney(unit)));
  if (!money.some(({ direction }) => direction === 'better'))
    return 'None of your logged results is a gain in money, so this report claims no financial return.';
  const changes = money
    .map(
      ({ label, change }) =>
        `${change?.replace('+', 'a rise of ').replace('−', 'a fall of ').toLowerCase()} in “${label}”`,
    )
    .join(', ');
  return `You have paid ${formatFees(fees)} in fees, and logged ${changes}. That is by your own figures, which cannot show how much was due to coaching.`;
}
