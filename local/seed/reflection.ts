import { randomUUID } from 'node:crypto';
import type { Member } from '#domain/members/account/member.ts';
import { memberDate } from '#domain/members/account/rhythm.ts';
import { BLANK, type Parts } from '#domain/members/sharing/journal-parts.ts';
import { currencySign } from '#domain/money/money.ts';
import type { AssessmentKind } from '#domain/progress/assessments/kinds.ts';
import { offers } from '#domain/site/offered.ts';
import { addDays } from '#domain/time/calendar.ts';
import { savePositioning } from '#functions/features/progress/assessments/brand/strategy.ts';
import { finishAssessment } from '#functions/features/progress/assessments/take-assessment.ts';
import { saveEntry } from '#functions/features/progress/journal/save-entry.ts';
import { logProgress } from '#functions/features/progress/outcomes/log-progress.ts';
import { saveOutcome } from '#functions/features/progress/outcomes/save-outcome.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { daysAgo } from './days-ago.ts';

/** By days ago. */
const SAMPLE_ENTRIES: Record<number, Partial<Parts>> = {
  43: {
    heart: 'Said yes to another project that I do not believe in. I knew before the call ended.',
    mind: 'Nineteen hours of meetings, and two decisions.',
  },
  36: {
    mind: 'Left the Tuesday operations call. Nobody minded, which stung a little.',
    integration: 'I have been confusing being needed with being useful.',
  },
  27: {
    spirit:
      'Wrote down how we price a handover. It took an hour, after ten years of saying that it could not be written down.',
  },
  19: {
    heart: 'Had the conversation about fees. My voice shook and the client agreed anyway.',
    integration: 'The dread was larger than the thing.',
  },
  8: {
    mind: 'Slept badly and nearly rewrote the strategy. Waited a day. It was fine as it was.',
    spirit: 'My deputy led the review, and did two things better than I would have.',
  },
  1: {
    heart: 'Proud of the essay, and nervous that people will read it.',
    mind: 'The best hour went to the right thing three days running.',
    integration: 'Tomorrow: send the speaking pitch before opening the inbox.',
  },
};

/** Each figure is logged a week after the last. */
const SAMPLE_OUTCOMES = [
  {
    name: 'Monthly revenue',
    unit: 'money',
    category: 'Business',
    tier: 'heart',
    baseline: 18_000,
    target: 26_000,
    figures: [18_400, 19_900, 19_500, 21_300, 22_800, 23_100],
  },
  {
    name: 'Time in meetings each week',
    unit: 'hours',
    category: 'Personal',
    tier: 'mind',
    baseline: 24,
    target: 14,
    figures: [23, 21, 22, 20, 19.5, 19],
  },
  {
    name: 'Essays published',
    unit: 'essays',
    category: 'Reputation',
    tier: 'spirit',
    baseline: 0,
    target: 12,
    figures: [0, 1, 1, 2, 2, 3],
  },
] as const;

/** Each digit is the position of the option chosen. */
const SAMPLE_ANSWERS: [ago: number, kind: AssessmentKind, choices: string][] = [
  [44, 'brand', '11201021110110112112'],
  [42, 'kolbe', '2202102312'],
  [40, 'disc', '010310021103'],
  [3, 'brand', '22322123211121223223'],
];

/** The demo member's journal, outcomes, assessments and positioning. */
export async function seedReflection(
  dependencies: Dependencies,
  member: Member,
  days: number,
): Promise<void> {
  const dateOf = (ago: number): string => memberDate(member, daysAgo(dependencies, ago).clock.now());

  for (const [ago, parts] of Object.entries(SAMPLE_ENTRIES)) {
    await saveEntry(daysAgo(dependencies, Number(ago)), member, dateOf(Number(ago)), {
      baseRevision: 0,
      parts: { ...BLANK, ...parts },
      writer: { id: randomUUID(), sequence: 0 },
    });
  }
  for (const { figures, ...outcome } of SAMPLE_OUTCOMES) {
    const id = randomUUID();
    await saveOutcome(daysAgo(dependencies, days - 1), member, id, {
      ...outcome,
      unit: outcome.unit.replace('money', currencySign(dependencies.catalogue.pricing.currency)),
      deadline: addDays(dateOf(days - 1), 90),
    });
    for (const [week, value] of figures.entries()) {
      const ago = days - 1 - 7 * (week + 1);
      await logProgress(daysAgo(dependencies, ago), member, id, { date: dateOf(ago), value });
    }
  }
  for (const [ago, kind, choices] of SAMPLE_ANSWERS) {
    if (kind === 'brand' && !offers('brand-score')) continue;
    const { questions } = dependencies.catalogue.assessments[kind];
    const answers = questions.map(
      ({ id, options }, index) => [id, Object.keys(options)[Number(choices[index] ?? 0)] ?? ''] as const,
    );
    await finishAssessment(daysAgo(dependencies, ago), member, kind, Object.fromEntries(answers));
  }
  await savePositioning(daysAgo(dependencies, 20), member, {
    statement:
      'I help family firms hand over to the next generation, by starting with the conversation that they have been avoiding.',
  });
}
