import * as z from 'zod';
import { ONBOARDING } from '#business';
import { INTERVALS } from '#domain/members/billing/intervals.ts';
import {
  listedPrice,
  monthlyCost,
  openPlans,
  type Plan,
  type Pricing,
} from '#domain/members/billing/plans.ts';
import { formatMoney } from '#domain/money/money.ts';
import { seniorRole } from '../leads/score.ts';
import type { Answers } from './answers.ts';
import { knownChallenges, meaningOf, sizeOfTime } from './meanings.ts';
import { budgetBands } from './steps.ts';

export const summarySchema = z.object({
  plan: z.object({
    id: z.string(),
    name: z.string(),
    price: z.string(),
    interval: z.enum(INTERVALS).default('month'),
    isFree: z.boolean().default(false),
    features: z.array(z.string()),
  }),
  reasons: z.array(z.string()),
  firstSteps: z.array(z.object({ challenge: z.string(), step: z.string() })),
});

export type Summary = z.output<typeof summarySchema>;

function bestFit({ goals, experience, role }: Answers): keyof typeof ONBOARDING.reasons {
  const seasoned = meaningOf(ONBOARDING.experience, experience)?.seasoned;
  const suited = goals.map((goal) => meaningOf(ONBOARDING.goals, goal)?.suits);
  if (seasoned && suited.includes('top')) return 'top';
  return seasoned || seniorRole(role) || suited.includes('middle') ? 'middle' : 'first';
}

/** Recommends the plan that fits, or the nearest below it that the budget covers. It quotes no typed text. */
export function summarise(answers: Answers, pricing: Pricing): Summary {
  const fit = bestFit(answers);
  const plans = openPlans(pricing);
  const upToFit = plans.slice(0, 1 + Math.round({ first: 0, middle: 0.5, top: 1 }[fit] * (plans.length - 1)));
  const ideal = upToFit.at(-1) ?? plans[0];
  const budget = budgetBands(pricing.currency).find(({ answer }) => answer === answers.budget);
  const affordable = (one: Plan): boolean => monthlyCost(one) <= (budget?.most ?? Infinity);
  const plan = upToFit.findLast(affordable) ?? plans[0];

  const reasons = [ONBOARDING.reasons[fit]];
  if (plan !== ideal)
    reasons.push(`${ideal.name} would suit that, but it is over your budget, so start here.`);
  else if (budget && affordable(plan)) reasons.push('It is within the budget that you gave.');
  if (sizeOfTime(answers.timeCommitment) === 1)
    reasons.push(
      `With ${answers.timeCommitment} a week, begin with one daily activity and leave the courses for later.`,
    );

  const named = knownChallenges(answers.challenges);
  const usual = ONBOARDING.challenges.answers
    .slice(0, 1)
    .map((one) => ({ ...one, name: 'A good place to begin' }));
  const { amount, interval } = listedPrice(plan);
  return {
    plan: {
      id: plan.id,
      name: plan.name,
      price: formatMoney(amount, pricing.currency),
      interval,
      isFree: amount === 0,
      features: plan.keyFeatures.slice(0, 5),
    },
    reasons,
    firstSteps: (named.length > 0 ? named : usual).map(({ name, firstStep }) => ({
      challenge: name,
      step: firstStep,
    })),
  };
}
