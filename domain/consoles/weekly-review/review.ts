import * as z from 'zod';
import { spell } from '#domain/place/spelling.ts';
import { formatAmount } from '#domain/progress/outcomes/categories.ts';
import type { Outcome } from '#domain/progress/outcomes/outcome.ts';
import { isRestDay, type PracticeRecord } from '#domain/progress/practice/record.ts';
import type { RecoveryDay } from '#domain/recovery/recovery/day.ts';
import { CHECK_IN_QUESTIONS } from '#domain/recovery/recovery/questions.ts';
import { paths } from '#domain/site/paths.ts';
import { mean, oneDecimal } from '#domain/text/numbers.ts';
import { addDays, calendarDate } from '#domain/time/calendar.ts';
import { formatDate } from '#domain/time/format.ts';

/** A member's own records. Each list may reach beyond the week and the one before it. */
export interface Records {
  today: string;
  joinedOn: string;
  practice: PracticeRecord;
  /** The date of each. */
  dated: Record<'entries' | 'lessons' | 'actions', string[]>;
  recovery: RecoveryDay[];
  outcomes: (Outcome & { status: string; log: { date: string; value: number }[] })[];
  /** The latest first. */
  brandScores: { date: string; total: number }[];
}

const moveSchema = z.object({
  label: z.string(),
  from: z.string(),
  to: z.string(),
  direction: z.enum(['better', 'worse', 'level']),
  href: z.string(),
});

export const reviewSchema = z.object({
  days: z.array(
    z.object({ date: calendarDate, state: z.enum(['finished', 'begun', 'rest', 'missed', 'outside']) }),
  ),
  counts: z.record(z.enum(['activities', 'entries', 'lessons', 'actions']), z.int()),
  /** Over as many days of the week before, or null if they had not joined when that began. */
  activitiesBefore: z.int().nullable(),
  moves: z.array(moveSchema),
  sleep: z
    .object({
      /** Hours from a watch, or else the check-in's 1 to 5. */
      unit: z.enum(['hours', 'rating']),
      nights: z.array(z.object({ date: calendarDate, value: z.number().nullable() })),
      mean: z.number(),
      meanBefore: z.number().nullable(),
    })
    .nullable(),
  /** Things to choose from for next week. None quotes a health figure, since the one chosen is kept. */
  options: z.array(z.object({ text: z.string(), because: z.string() })),
});

type Review = z.output<typeof reviewSchema>;
type Move = z.output<typeof moveSchema>;
type Reading = (day: RecoveryDay) => number | null | undefined;

function datesFrom(monday: string): string[] {
  return Array.from({ length: 7 }, (_, index) => addDays(monday, index));
}

function meanOf(recovery: RecoveryDay[], monday: string, read: Reading): number | null {
  const dates = datesFrom(monday);
  const values = recovery.filter(({ date }) => dates.includes(date)).flatMap((day) => read(day) ?? []);
  return values.length > 0 ? oneDecimal(mean(values)) : null;
}

function directionOf(gain: number): Move['direction'] {
  return gain === 0 ? 'level' : gain > 0 ? 'better' : 'worse';
}

function movesIn({ outcomes, brandScores, recovery }: Records, week: string): Move[] {
  const isIn = ({ date }: { date: string }): boolean => date >= week && date < addDays(week, 7);
  // A change since an older figure is not this week's alone, and says so.
  const dated = (label: string, from = week): string =>
    from < addDays(week, -7) ? `${label}, since ${formatDate(from, 'short')}` : label;
  const ofOutcomes = outcomes.flatMap(({ id, name, unit, baseline, target, startedOn, log }) => {
    const to = log.findLast(isIn)?.value;
    if (to === undefined) return [];
    const { date: since, value: from } = log.findLast(({ date }) => date < week) ?? {
      date: startedOn,
      value: baseline,
    };
    return {
      label: dated(name, since),
      from: formatAmount(from, unit),
      to: formatAmount(to, unit),
      direction: directionOf((to - from) * (target - baseline)),
      href: paths.outcome(id),
    };
  });
  const scored = (
    label: string,
    href: string,
    sign: number,
    from?: number | null,
    to?: number | null,
  ): Move[] =>
    typeof from === 'number' && typeof to === 'number'
      ? [
          {
            label,
            href,
            from: formatAmount(from, ''),
            to: formatAmount(to, ''),
            direction: directionOf(sign * (to - from)),
          },
        ]
      : [];
  const [brand, earlierBrand] = [brandScores.find(isIn), brandScores.find(({ date }) => date < week)];
  return [
    ...ofOutcomes,
    ...scored(
      dated('Brand score', earlierBrand?.date),
      paths.brandScore,
      1,
      earlierBrand?.total,
      brand?.total,
    ),
    ...(['energy', 'focus', 'stress'] as const).flatMap((name) =>
      scored(
        `${CHECK_IN_QUESTIONS[name].label}, out of 5`,
        paths.trends,
        name === 'stress' ? -1 : 1,
        meanOf(recovery, addDays(week, -7), (day) => day.checkIn?.[name]),
        meanOf(recovery, week, (day) => day.checkIn?.[name]),
      ),
    ),
  ];
}

const SLEEP: [NonNullable<Review['sleep']>['unit'], Reading][] = [
  ['hours', ({ sleep }) => (sleep?.asleepMinutes ? oneDecimal(sleep.asleepMinutes / 60) : null)],
  ['rating', ({ checkIn }) => checkIn?.sleep],
];

function sleepIn({ recovery }: Records, week: string): Review['sleep'] {
  for (const [unit, read] of SLEEP) {
    const average = meanOf(recovery, week, read);
    if (average === null) continue;
    const nights = datesFrom(week).map((date) => {
      const day = recovery.find((one) => one.date === date);
      return { date, value: (day && read(day)) ?? null };
    });
    return { unit, nights, mean: average, meanBefore: meanOf(recovery, addDays(week, -7), read) };
  }
  return null;
}

const ENOUGH_SLEEP = { hours: 7, rating: 3 };
const OPTIONS_SHOWN = 3;

function optionsAfter(
  { outcomes }: Records,
  { days, counts, sleep }: Omit<Review, 'options'>,
): Review['options'] {
  const behind = outcomes.find(({ status }) => status === 'behind');
  const open = behind ?? outcomes.find(({ status }) => status !== 'completed');
  const unfinished = days.filter(({ state }) => state === 'missed' || state === 'begun').length;
  const step = open && {
    text: `Take one step on “${open.name}”`,
    because: behind ? 'It is behind its pace.' : 'It is still open.',
  };
  return [
    behind && step,
    sleep &&
      sleep.mean < ENOUGH_SLEEP[sleep.unit] && {
        text: 'Be in bed half an hour earlier',
        because: `Your nights were ${sleep.unit === 'hours' ? 'under seven hours' : 'poor'} on average.`,
      },
    unfinished > 1 && {
      text: spell`Practise before anything else each day`,
      because: `${unfinished} days were left unfinished.`,
    },
    counts.entries < 3 && {
      text: 'Write a line in the journal each evening',
      because: counts.entries === 0 ? 'You did not write this week.' : 'You wrote on fewer than three days.',
    },
    !behind && step,
    counts.lessons === 0 && { text: 'Finish one lesson', because: 'You did not finish one this week.' },
    { text: 'Keep the same rhythm', because: 'Nothing has to change.' },
  ]
    .flatMap((option) => option || [])
    .slice(0, OPTIONS_SHOWN);
}

export function reviewOf(records: Records, week: string): Review {
  const { today, joinedOn, practice, dated } = records;
  const lived = datesFrom(week).filter((date) => date <= today);
  const activitiesOn = (dates: string[]): number => dates.flatMap((date) => practice.done[date] ?? []).length;
  const countOf = (dates: string[]): number => dates.filter((date) => lived.includes(date)).length;
  function stateOn(date: string): Review['days'][number]['state'] {
    if (practice.completedDates.includes(date)) return 'finished';
    if (practice.done[date]?.length) return 'begun';
    if (date < joinedOn || date >= today) return 'outside';
    return isRestDay(practice, date) ? 'rest' : 'missed';
  }
  const seen = {
    days: datesFrom(week).map((date) => ({ date, state: stateOn(date) })),
    counts: {
      activities: activitiesOn(lived),
      entries: countOf(dated.entries),
      lessons: countOf(dated.lessons),
      actions: countOf(dated.actions),
    },
    activitiesBefore:
      joinedOn <= addDays(week, -7) ? activitiesOn(lived.map((date) => addDays(date, -7))) : null,
    moves: movesIn(records, week),
    sleep: sleepIn(records, week),
  };
  return { ...seen, options: optionsAfter(records, seen) };
}
