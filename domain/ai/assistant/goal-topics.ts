import { subjectsOf } from '#domain/matching/terms.ts';
import { formatAmount } from '#domain/progress/outcomes/categories.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { oneDecimal } from '#domain/text/numbers.ts';
import { dayIndex } from '#domain/time/day-index.ts';
import { describeOutcome, type Paced } from '../ai-coach/phrases.ts';
import { standingOf } from '../ai-coach/plan-standing.ts';
import { bullets, say, WORDINGS, type Topic } from './topic.ts';

const OUTCOMES = { label: 'Your outcomes', href: paths.outcomes };
export const GOALS = { label: 'Your goals', href: paths.goals };
export const PLAN = { label: 'Your 90-day plan', href: paths.aiPlan };

function whatItTakes({ status, current, target, unit, deadline }: Paced, today: string): string {
  const [gap, days] = [Math.abs(target - current), dayIndex(deadline) - dayIndex(today)];
  if (status === 'completed') return '';
  if (days < 0) return ' The deadline has passed, so set a new one or let it go.';
  const weekly =
    days >= 14
      ? `, or about ${formatAmount(gap >= 500 ? Math.round((7 * gap) / days) : oneDecimal((7 * gap) / days), unit)} a week`
      : '';
  return ` That leaves ${formatAmount(gap, unit)} in ${plural(days, 'day')}${weekly}.`;
}

/** In an outcome's name, these do not tell it from anything else that a member might ask about. */
const VAGUE = subjectsOf(
  'time week weekly month monthly year day daily new number total hours goal target score',
);

/** An outcome is asked about by its name, or by any telling word of it. */
export function oneOutcome({ name }: Pick<Paced, 'name'>): Topic {
  const words = name.split(/\s+/).filter((word) => subjectsOf(word).some((stem) => !VAGUE.includes(stem)));
  return {
    question: `How is “${name}” going?`,
    name,
    alsoAsked: [...new Set([name, ...words.slice(0, 4)])].flatMap((called) =>
      WORDINGS.oneOutcome.map((wording) => wording.replace('…', () => called)),
    ),
    time: 'now',
    kinds: ['progress'],
    answer: ({ progress, today }) =>
      say(
        progress.outcomes
          .filter((outcome) => outcome.name === name)
          .map((outcome) => describeOutcome(outcome) + whatItTakes(outcome, today)),
        OUTCOMES,
      ),
  };
}

function ofOutcomes(
  question: string,
  alsoAsked: string[],
  tell: (all: Paced[], today: string, aims: string) => string[],
): Topic {
  return {
    question,
    alsoAsked,
    time: 'now',
    kinds: ['progress'],
    answer({ progress: { outcomes: all, about }, today }) {
      const aims = about?.goals.length ? `The goals that you chose: ${about.goals.join('; ')}.` : '';
      if (all.length > 0) return say(tell(all, today, aims), OUTCOMES);
      return say(
        [
          aims,
          'You have no outcomes with a figure yet, so I cannot tell what is ahead or behind. Add one with a target and a deadline.',
        ],
        OUTCOMES,
        GOALS,
      );
    },
  };
}

function whatIsBehind(all: Paced[], today: string): string[] {
  const behind = all.filter(({ status }) => status === 'behind');
  if (behind.length === 0) return ['None of your outcomes is behind.', bullets(all.map(describeOutcome))];
  return [
    ...behind.map((outcome) => describeOutcome(outcome) + whatItTakes(outcome, today)),
    'Put the one action that moves it most in this week’s calendar, or change a target that no longer fits.',
  ];
}

function ofPlan(question: string, alsoAsked: string[], span: 'week' | 'month'): Topic {
  return {
    question,
    alsoAsked,
    time: 'now',
    kinds: ['progress', 'health'],
    answer({ plan: kept, today }) {
      if (!kept)
        return say(
          [
            'You have no 90-day plan yet. Choose the goal that matters most, and I will make one from your records.',
          ],
          PLAN,
        );
      const standing = standingOf(kept, today);
      const name = `“${kept.content.overview.planType}”`;
      if (!standing)
        return say([`Your plan, ${name}, is ready but not active. Activate it to start the 90 days.`], PLAN);
      if (standing.finished)
        return say([`The 90 days of ${name} are over. Generate a new plan for the next ones.`], PLAN);
      const [title, list] =
        span === 'month'
          ? ['This month’s milestones', standing.milestones[standing.month - 1]]
          : ['This week’s goals', standing.goals];
      const open = list?.items.filter(({ done }) => !done).map(({ text }) => text) ?? [];
      return say(
        [
          `You are on day ${standing.day} of ${name}.`,
          open.length > 0 ? `${title} still to do:\n${bullets(open)}` : `${title} are all done.`,
          standing.weekToReview && `Week ${standing.weekToReview} is ready to review.`,
        ],
        PLAN,
      );
    },
  };
}

export const GOAL_TOPICS = [
  ofOutcomes('How are my goals going?', WORDINGS.outcomes, (all, _, aims) => [
    bullets(all.map(describeOutcome)),
    aims,
  ]),
  ofOutcomes('Which goal is behind?', WORDINGS.behind, whatIsBehind),
  ofOutcomes('Which goal is going best?', WORDINGS.ahead, (all) =>
    all
      .toSorted((a, b) => b.percent - a.percent)
      .slice(0, 1)
      .map((outcome) => `Furthest along: ${describeOutcome(outcome)}`),
  ),
  ofPlan('What is in my 90-day plan?', WORDINGS.plan, 'week'),
  ofPlan('What is my next milestone?', WORDINGS.milestones, 'month'),
];
