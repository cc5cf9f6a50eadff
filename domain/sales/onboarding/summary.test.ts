import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ONBOARDING } from '#business';
import { PRICING, pricingOf } from '../../../tests/support/pricing.ts';
import { answersSchema } from './answers.ts';
import { budgetBands } from './steps.ts';
import { summarise } from './summary.ts';

const [CHALLENGES, EXPERIENCE, GOALS] = ['challenges', 'experience', 'goals'].map((name) =>
  ONBOARDING[name].answers.map(({ answer }) => answer),
);
const summaryOf = (answers, pricing = PRICING) => summarise(answersSchema.parse(answers), pricing);

test.for([
  [{ experience: '0-2 years', goals: ['Write a book'], budget: '£2000+' }, 'heart'],
  [{ role: 'Finance Director' }, 'mind'],
  [{ experience: '10+ years', goals: ['Write a book'] }, 'spirit'],
])('the plan follows the answers, and not the size of the budget: %#', ([answers, plan]) => {
  expect(summaryOf(answers).plan.id).toBe(plan);
});

test('no plan is recommended over the budget, and there is always a first step', async () => {
  const answers = fc.record({
    experience: fc.constantFrom(...EXPERIENCE),
    goals: fc.subarray([...GOALS]),
    challenges: fc.subarray([...CHALLENGES]),
  });
  await fc.assert(
    fc.property(answers, (given) => {
      const { plan, firstSteps } = summaryOf({ ...given, budget: 'Under £500' });
      expect(plan.id).not.toBe('spirit');
      expect(firstSteps).toHaveLength(given.challenges.length || 1);
    }),
  );
});

test('with other plans, only one that can be chosen is recommended, and budgets are in their currency', () => {
  const plans = [
    { id: 'old', price: 100, retired: true },
    { id: 'start', price: 0 },
    { id: 'year', yearlyPrice: 12_000 },
    { id: 'board' },
  ];
  const pricing = pricingOf(plans, { currency: 'JPY' });
  const seasoned = { experience: '10+ years', goals: ['Write a book'] };
  expect(summaryOf({}, pricing).plan).toMatchObject({ id: 'start', isFree: true });
  expect(summaryOf(seasoned, pricing).plan).toMatchObject({
    id: 'year',
    price: 'JP¥12,000',
    interval: 'year',
  });
  expect(summaryOf({ ...seasoned, budget: budgetBands('jpy')[0].answer }, pricing).plan.id).toBe('start');
  expect(budgetBands('gbp').map(({ answer }) => answer)).toEqual([
    'Under £500',
    '£500-£1000',
    '£1000-£2000',
    '£2000+',
  ]);
});

test('an answer that is no longer offered still gives a summary', () => {
  const { firstSteps } = summaryOf({ goals: ['Sail'], challenges: ['Seasickness'], budget: 'Plenty' });
  expect(firstSteps).toEqual([{ challenge: 'A good place to begin', step: expect.any(String) }]);
});
