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
    .refine((id) => !RESERVED.includes(id), `cannot be ${RESERVED.join(', ')}`),
  name: z.string().min(1),
  subtitle: z.string().default(''),
  description: z.string().min(1),
  price: writtenMoney.optional(),
  yearlyPrice: writtenMoney.optional(),
  retired: z.boolean().default(false),
  badge: z.string().optional(),
  featured: z.boolean().default(false),
  targetAudience: z.string().default(''),
  roiExpected: z.string().optional(),
  roiConfirmed: z.boolean().default(false),
  coachingSessions: z.int().min(0).optional(),
  includes: z.string().optional(),
  benefits: writtenList.optional(),
  keyFeatures: z.array(z.string()).min(1).optional(),
  performanceGuarantees: z.array(sampleable({ text: z.string() })).default([]),
});

const writtenPricing = z.strictObject({
  currency: LOCALE === 'en-GB' ? currencySchema.default(UNSTATED_CURRENCY) : currencySchema,
  trialDays: z.int().min(1),
  guaranteeDays: z.int().min(0),
  graceDays: z.int().min(0).default(7),
  collectVat: z.boolean().default(false),
  benefitNames: z.partialRecord(z.enum(BENEFIT_IDS), writtenText).default({}),
  plans: z
    .array(writtenPlan)
    .min(1)
    .max(MOST_PLANS, `can have at most ${MOST_PLANS} plans`)
    .superRefine(uniqueIds),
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
