import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pricingOf } from '../../../tests/support/pricing.ts';
import { BENEFIT_IDS } from './benefits.ts';
import { comesWith, currentPlans, defaultPlan, featuredPlan, isByAgreement } from './plans.ts';

const terms = fc.record(
  {
    price: fc.integer({ min: 1, max: 999 }),
    yearlyPrice: fc.integer({ min: 1, max: 9999 }),
    retired: fc.boolean(),
    featured: fc.boolean(),
    benefits: fc.subarray(BENEFIT_IDS),
  },
  { requiredKeys: [] },
);

test('whatever the plans, newcomers get one that they can choose, and a lock names only plans that would open it', async () => {
  await fc.assert(
    fc.property(fc.array(terms, { maxLength: 7 }), (others) => {
      const pricing = pricingOf([
        ...others.map((plan, index) => ({ ...plan, id: `p${index}` })),
        { id: 'top', price: 5 },
      ]);
      for (const plan of [defaultPlan(pricing), featuredPlan(pricing)])
        expect(plan.retired || isByAgreement(plan)).toBe(false);
      for (const benefit of BENEFIT_IDS) {
        const words = comesWith(pricing, benefit);
        const current = currentPlans(pricing);
        const from = words.endsWith('and above')
          ? current.findIndex(({ name }) => words.startsWith(name))
          : Infinity;
        const named = current.filter(({ name }, index) => index >= from || words.includes(name));
        expect(named).toEqual(current.filter(({ benefits }) => benefits.includes(benefit)));
      }
    }),
  );
});

test('a benefit can be listed by its name, and a plan has all of the one that it includes', () => {
  const { plans } = pricingOf(
    [
      { id: 'a', price: 1, coachingSessions: 2, benefits: ['community access', 'The Library'] },
      { id: 'b', includes: 'a', benefits: 'Media' },
      { id: 'c' },
    ],
    { benefitNames: { premiumCourses: 'The Library' } },
  );
  expect(plans[1].benefits).toEqual(['practice', 'community', 'premiumCourses', 'media']);
  expect(plans.map(({ coachingSessions }) => coachingSessions)).toEqual([2, 2, 0]);
  expect(plans[0].keyFeatures).toEqual([
    '2 private coaching sessions a month',
    'Daily Practice App',
    'Community Access',
    'The Library',
  ]);
});

test.for([
  [[{ id: 'a', price: '$1,500' }], 'must be an amount in British pounds'],
  [[{ id: 'a' }], 'needs a plan that somebody can choose'],
  [
    [
      { id: 'a', price: 0 },
      { id: 'b', price: 'Free' },
    ],
    'only one free plan',
  ],
  [[{ id: 'a', price: 0, yearlyPrice: 5 }], 'only yearly, delete this line'],
  [[{ id: 'a', price: 1 }, { id: 'a' }], '"a" is used twice'],
  [[{ id: 'One To One', price: 1 }], 'like "one-to-one"'],
  [[{ id: 'none', price: 1 }], 'cannot be none'],
  [[{ id: 'a', price: 1, includes: 'b' }, { id: 'b' }], 'the id of a plan above this one'],
  [[{ id: 'a', price: 1, benefits: 'yoga' }], 'has "yoga", which is not one of'],
  [[{ id: 'a', price: 1, benefits: 'community' }], 'add mastermind to turnedOff'],
  [[...'abcdefghi'].map((id) => ({ id, price: 1 })), 'at most 8 plans'],
])('a mistake in the plans is named: %#', ([plans, message]) => {
  expect(() => pricingOf(plans)).toThrow(message);
});
