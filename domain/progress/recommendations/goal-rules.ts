import { knownChallenges } from '#domain/sales/onboarding/meanings.ts';
import { paths } from '#domain/site/paths.ts';
import { formatAmount } from '../outcomes/categories.ts';
import type { Facts, Finding } from './recommendation.ts';

/** The only records that a new member has, so their first insights come from here. */
function meetChallenges({ challenges, challengeAdvice }: Facts): Finding[] {
  return knownChallenges(challenges)
    .slice(0, 2)
    .map(({ name: challenge, theme: tag }) => {
      return {
        id: `challenge-${tag}`,
        type: 'recommendation',
        category: 'mental',
        title: challengeAdvice[tag].step,
        description: `You named “${challenge}” as a challenge. ${challengeAdvice[tag].advice}`,
        actionSteps: [],
        expectedImpact: 'One obstacle made smaller',
        timeframe: 'This week',
        impact: 5,
        records: 1,
        sources: [{ label: 'Your goals', href: paths.goals, kind: 'progress' }],
      };
    });
}

function buildOnAResult({ outcomes }: Facts): Finding[] {
  return outcomes
    .filter(({ status }) => status === 'completed')
    .map(({ id, name, baseline, current, unit }) => ({
      id: `reached-${id}`,
      type: 'achievement',
      category: 'professional',
      title: `Turn “${name}” into proof`,
      description: `You reached your target, from ${formatAmount(baseline, unit)} to ${formatAmount(current, unit)}.`,
      actionSteps: [
        'Write down what you changed, while you remember.',
        'Set the next target, or leave it be.',
      ],
      expectedImpact: 'A result that you can repeat and tell',
      timeframe: 'This week',
      impact: 5,
      records: 2,
      sources: [{ label: `Outcome: ${name}`, href: paths.outcomes, kind: 'progress' }],
    }));
}

export const GOAL_RULES = [meetChallenges, buildOnAResult];
