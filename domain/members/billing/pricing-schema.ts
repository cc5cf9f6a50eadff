import * as z from 'zod';
import { LOCALE } from '#business';
import { sampleable } from '#domain/content/samples.ts';
import { uniqueIds } from '#domain/content/unique-ids.ts';
import { writtenList, writtenText } from '#domain/content/written.ts';
import { UNSTATED_CURRENCY } from '#domain/money/money.ts';
import { currencySchema, writtenMoney } from '#domain/money/schema.ts';
import { readMoney } from '#domain/money/written-money.ts';
import { offers } from '#domain/site/offered.ts';
import type { Part } from '#domain/site/parts.ts';
import { plural } from '#domain/text/counts.ts';
import { slugify } from '#domain/text/words.ts';
import { BENEFIT_IDS, BENEFITS, type Benefit } from './benefits.ts';

const MOST_PLANS = 8;

/** These stand where a plan's id does: as what an older price buys, or before the dot of a `{fact}`. */
const RESERVED = ['none', 'undecided', 'claims', 'pillars'];

const writtenPlan = z.strictObject({
  id: z
    .string()
    .regex(
      /^[a-z](-?[a-z0-9]){0,29}$/,
      'must be a short name in lower-case letters, digits and hyphens, like "one-to-one"',
    )
    .refine((id) => !RESERVED.includes(id), `cannot be ${RESERVED.join(', ')}`)
    .meta({ title: 'Short name', description: 'It cannot change once the plan has members.' }),
  name: z.string().min(1),
  subtitle: z.string().default(''),
  description: z.string().min(1).meta({ widget: 'long' }),
  price: writtenMoney.optional().meta({
    title: 'Monthly price',
    description: 'What a new subscriber pays. Those who have subscribed keep their price. 0 is free.',
  }),
  yearlyPrice: writtenMoney.optional().describe('With neither price, it is agreed with each member.'),
  retired: z.boolean().default(false).describe('Its members keep it, and nobody new can choose it.'),
  badge: z.string().optional(),
  featured: z.boolean().default(false).describe('It stands out, and the trial form starts on it.'),
  targetAudience: z.string().default('').meta({ title: 'Who it is for' }),
  roiExpected: z
    .string()
    .optional()
    .meta({ title: 'Expected return', description: 'This is a claim, so it must be confirmed below.' }),
  roiConfirmed: z.boolean().default(false).meta({ title: 'I can prove the expected return' }),
  coachingSessions: z.int().min(0).optional().meta({ title: 'Private sessions a month' }),
  includes: z
    .string()
    .optional()
    .meta({ title: 'Includes the plan', description: 'The short name of a plan above this one.' }),
  benefits: writtenList.optional().meta({ title: 'What it opens', options: BENEFIT_IDS }),
  keyFeatures: z.array(z.string()).min(1).optional().meta({ title: 'Selling points' }),
  performanceGuarantees: z.array(sampleable({ text: z.string() })).default([]),
});

const PERCENT = 'The commission must be a percentage from 1 to 100, like 20 or 12.5';
export const commissionPercent = z
  .number(PERCENT)
  .min(1, PERCENT)
  .max(100, PERCENT)
  .multipleOf(0.01, PERCENT);

const writtenPricing = z.strictObject({
  currency: (LOCALE === 'en-GB' ? currencySchema.default(UNSTATED_CURRENCY) : currencySchema).describe(
    'Its three letters, like GBP or USD.',
  ),
  trialDays: z.int().min(1).meta({ title: 'Days of free trial' }),
  guaranteeDays: z.int().min(0).meta({ title: 'Days of money-back guarantee', description: '0 for none.' }),
  graceDays: z.int().min(0).default(7).meta({ title: 'Days of access after a failed payment' }),
  collectVat: z
    .boolean()
    .default(false)
    .meta({ title: 'Collect tax through Stripe Tax', description: 'It comes out of the listed price.' }),
  commissionPercent: commissionPercent.default(20).meta({
    title: 'Partners’ commission, in percent',
    description: 'The rate that is suggested when you approve an application.',
  }),
  commissionMonths: z.int().min(0).max(120).default(12).meta({
    title: 'Months that commission lasts',
    description: 'From a customer’s first payment, for partners whom you approve from now on. 0 is for ever.',
  }),
  linkDays: z.int().min(0).max(365).default(30).meta({
    title: 'Days that a partner’s link is remembered',
    description: 'Only for a visitor who agrees. With 0 it counts for one visit.',
  }),
  benefitNames: z
    .partialRecord(z.enum(BENEFIT_IDS), writtenText)
    .default({})
    .meta({ title: 'Your own names for what plans open' }),
  plans: z
    .array(writtenPlan)
    .min(1)
    .max(MOST_PLANS, `can have at most ${MOST_PLANS} plans`)
    .superRefine(uniqueIds)
    .describe('From least to most.'),
});

type WrittenPlan = z.output<typeof writtenPlan>;

/** With neither price, it is agreed with each member. With a `price` of 0, it is free. Prices are in the smallest unit. */
export interface Plan extends Omit<
  WrittenPlan,
  'price' | 'yearlyPrice' | 'includes' | 'benefits' | 'keyFeatures'
> {
  price?: number;
  yearlyPrice?: number;
  /** All that it opens, with those of the plan that it includes. */
  benefits: Benefit[];
  coachingSessions: number;
  keyFeatures: string[];
}

export interface Pricing extends Omit<z.output<typeof writtenPricing>, 'plans' | 'benefitNames'> {
  benefitNames: Record<Benefit, string>;
  /** From least to most. */
  plans: Plan[];
}

type Refuse = (field: string, message: string) => void;

function partOf(benefit: Benefit): Part | undefined {
  return (BENEFITS[benefit] as { part?: Part }).part;
}

function readPrices(
  plan: WrittenPlan,
  currency: string,
  refuse: Refuse,
): Record<'price' | 'yearlyPrice', number | undefined> {
  const [price, yearlyPrice] = (['price', 'yearlyPrice'] as const).map((field) => {
    const written = plan[field];
    if (written === undefined) return undefined;
    const amount = /^free$/i.test(String(written)) ? 0 : readMoney(written, currency);
    if (typeof amount === 'number') return amount;
    refuse(field, amount.problem);
  });
  if (price === 0 && yearlyPrice)
    refuse('price', 'is 0 but yearlyPrice is not; for a plan that is only yearly, delete this line');
  if (yearlyPrice === 0 && price !== 0)
    refuse('yearlyPrice', 'must be more than 0; for a plan that is only monthly, delete this line');
  return { price, yearlyPrice: yearlyPrice || undefined };
}

/** A benefit goes by its id or by its name, in any letter case. */
function readBenefits(listed: string[], names: Pricing['benefitNames'], refuse: Refuse): Benefit[] {
  const bare = (text: string): string => slugify(text).replaceAll('-', '');
  return listed.flatMap((written) => {
    const found = BENEFIT_IDS.find((id) =>
      [id, names[id], BENEFITS[id].name].map(bare).includes(bare(written)),
    );
    if (!found)
      refuse(
        'benefits',
        `has "${written}", which is not one of ${BENEFIT_IDS.join(', ')}; something of your own goes under keyFeatures`,
      );
    // The way to the second kind of group is through the screen of the first.
    return found === 'wealthMastermind' ? ['executiveMastermind', found] : (found ?? []);
  });
}

function checkWhole(plans: Plan[], refuse: (message: string) => void): void {
  const current = plans.filter(({ retired }) => !retired);
  if (current.every(({ price, yearlyPrice }) => (price ?? yearlyPrice) === undefined))
    refuse('needs a plan that somebody can choose; give one that is not retired a price, or "price: 0"');
  if (current.filter(({ price }) => price === 0).length > 1) refuse('can have only one free plan');
  const sold = plans.flatMap(({ benefits }) => benefits).map(partOf);
  for (const part of new Set(BENEFIT_IDS.map(partOf))) {
    if (!part || !offers(part) || sold.includes(part)) continue;
    const benefit = BENEFIT_IDS.find((id) => partOf(id) === part);
    refuse(
      `has no plan with ${benefit}; add it to one’s benefits, or add ${part} to turnedOff in content/site.yaml`,
    );
  }
}

/** `content/plans.yaml`. */
export const pricingSchema = writtenPricing.transform((written, context): Pricing => {
  const usual = Object.fromEntries(BENEFIT_IDS.map((id) => [id, BENEFITS[id].name]));
  const benefitNames = { ...usual, ...written.benefitNames } as Pricing['benefitNames'];
  const anyLists = written.plans.some(({ benefits }) => benefits);
  const plans: Plan[] = [];
  for (const [index, { includes, ...plan }] of written.plans.entries()) {
    const refuse: Refuse = (field, message) =>
      context.addIssue({ code: 'custom', path: ['plans', index, field], message });
    const included = plans.find(({ id }) => id === includes);
    if (includes && !included)
      refuse('includes', `must be the id of a plan above this one, not "${includes}"`);
    const own = anyLists
      ? readBenefits(plan.benefits ?? [], benefitNames, refuse)
      : BENEFIT_IDS.filter((id) => index >= Math.min(BENEFITS[id].from, written.plans.length - 1));
    const benefits = BENEFIT_IDS.filter(
      (id) =>
        offers(partOf(id)) && (id === 'practice' || own.includes(id) || included?.benefits.includes(id)),
    );
    const coachingSessions = plan.coachingSessions ?? included?.coachingSessions ?? 0;
    const sessions =
      coachingSessions > 0 ? [`${plural(coachingSessions, 'private coaching session')} a month`] : [];
    // A selling point that only names a benefit must not outlive it.
    const gone = BENEFIT_IDS.filter((id) => !benefits.includes(id)).map((id) => benefitNames[id]);
    const keyFeatures = plan.keyFeatures?.filter((line) => !gone.includes(line)) ?? [
      ...sessions,
      ...benefits.map((id) => benefitNames[id]),
    ];
    plans.push({
      ...plan,
      ...readPrices(plan, written.currency, refuse),
      benefits,
      coachingSessions,
      keyFeatures,
    });
  }
  if (context.issues.length === 0)
    checkWhole(plans, (message) => context.addIssue({ code: 'custom', path: ['plans'], message }));
  return { ...written, benefitNames, plans };
});
