import { formatAmount } from '#domain/progress/outcomes/categories.ts';
import { termReader } from '#domain/sales/sales-chat/terms.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { oneDecimal } from '#domain/text/numbers.ts';
import { dayIndex } from '#domain/time/day-index.ts';
import { describeOutcome, type Paced } from '../ai-coach/phrases.ts';
import { standingOf } from '../ai-coach/plan-standing.ts';
import { asksHow, bullets, cues, say, type Asked, type Topic } from './topic.ts';

const OUTCOMES = { label: 'Your outcomes', href: paths.outcomes };
export const GOALS = { label: 'Your goals', href: paths.goals };
export const PLAN = { label: 'Your 90-day plan', href: paths.aiPlan };

const termsOf = termReader([['revenue', 'income', 'sales', 'turnover', 'takings', 'earnings']]);
const VAGUE = new Set(
  termsOf('time week weekly month monthly year day daily new number total hours goal target score'),
);
const ABOUT_PROGRESS =
  /\b(hows|how (is|are|am|many|much|far|close|near)|where (is|are|am)|whats my|what is my|progress|going|doing|track|target|goal|so far|status|update|hit|reach|will i|have i|am i)\b/;

export function namedOutcomes({ words, progress }: Asked): Paced[] {
  const asked = termsOf(words).filter((term) => !VAGUE.has(term));
  return progress.outcomes.filter(({ name }) => termsOf(name).some((term) => asked.includes(term)));
}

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

export const oneOutcome: Topic = {
  isCurrent: true,
  kinds: ['progress'],
  fits: (asked) =>
    ABOUT_PROGRESS.test(asked.words) && !/\bshould\b/.test(asked.words) && namedOutcomes(asked).length > 0,
  answer: (asked) =>
    say(
      namedOutcomes(asked).map((outcome) => describeOutcome(outcome) + whatItTakes(outcome, asked.today)),
      OUTCOMES,
    ),
};

const LAGGING =
  /\b(behind|lagging|slipping|slipped|off (track|pace|course)|at risk|falling short|struggling|worst|trouble|attention|worr(y|ied)|neglect\w*|not on track|slowest|miss(ing)?|furthest|stalled)\b/;

export const outcomes: Topic = {
  isCurrent: true,
  kinds: ['progress'],
  fits: ({ words }) =>
    /\b(on (track|pace|course|target|schedule)|off (track|pace|course)|(am i|anything|whats|what is|im) (\w+ )?(behind|lagging|slipping|ahead)|falling (behind|short)|deadlines?)\b/.test(
      words,
    ) ||
    (/\b(goals?|outcomes?|targets?(?! audience)|objectives?|kpis?|my numbers)\b/.test(words) &&
      (!asksHow(words) || /\bmy\b/.test(words))),
  answer({ words, progress: { outcomes: all, about }, today }) {
    const aims = about?.goals.length ? `The goals that you chose: ${about.goals.join('; ')}.` : '';
    if (all.length === 0)
      return say(
        [
          aims,
          'You have no outcomes with a figure yet, so I cannot tell what is ahead or behind. Add one with a target and a deadline.',
        ],
        OUTCOMES,
        GOALS,
      );
    if (/\b(best|strongest|ahead|going well)\b/.test(words))
      return say(
        all
          .toSorted((a, b) => b.percent - a.percent)
          .slice(0, 1)
          .map((outcome) => `Furthest along: ${describeOutcome(outcome)}`),
        OUTCOMES,
      );
    const behind = all.filter(({ status }) => status === 'behind');
    if (!LAGGING.test(words))
      return say([bullets(all.map(describeOutcome)), /\bwhat (are|were)\b/.test(words) && aims], OUTCOMES);
    if (behind.length === 0)
      return say(['None of your outcomes is behind.', bullets(all.map(describeOutcome))], OUTCOMES);
    return say(
      [
        ...behind.map((outcome) => describeOutcome(outcome) + whatItTakes(outcome, today)),
        'Put the one action that moves it most in this week’s calendar, or change a target that no longer fits.',
      ],
      OUTCOMES,
    );
  },
};

export const plan: Topic = {
  isCurrent: true,
  kinds: ['progress', 'health'],
  fits: cues(
    /\b((my|a|the) (coaching |ai )?plan\b(?! (include|cost|cover))|(90|ninety) days? plan|milestones?|weekly goals?|goals? (for )?this week|this weeks goals?|roadmap)/,
  ),
  answer({ plan: kept, today, words }) {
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
    const [title, list] = /\b(milestones?|month)\b/.test(words)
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
