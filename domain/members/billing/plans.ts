import { ApiError } from '#domain/errors.ts';
import { formatMoney } from '#domain/money/money.ts';
import { PILLARS, type Pillar } from '#domain/site/pillars.ts';
import { anyOf } from '#domain/text/counts.ts';
import { BENEFIT_IDS, type Benefit } from './benefits.ts';
import { INTERVALS, type Interval } from './intervals.ts';
import type { Plan, Pricing } from './pricing-schema.ts';

export type { Plan, Pricing };

/** A member whose access has ended may still hold the id of a plan that has since been removed. */
const REMOVED: Omit<Plan, 'id'> = {
  name: 'A former plan',
  subtitle: '',
  description: '',
  retired: true,
  featured: false,
  targetAudience: '',
  roiConfirmed: false,
  coachingSessions: 0,
  benefits: ['practice'],
  keyFeatures: [],
  performanceGuarantees: [],
};

/** Stands for a plan in a grant that opens daily practice and the coach, and no more. No plan can have this id. */
export const COACHING_ONLY = 'none';

export function findPlan({ plans }: Pricing, id: string): Plan {
  if (id === COACHING_ONLY) return { ...REMOVED, id, name: 'Coaching' };
  return plans.find((plan) => plan.id === id) ?? { ...REMOVED, id };
}

export function rankOf({ plans }: Pricing, id: string): number {
  return plans.findIndex((plan) => plan.id === id);
}

export function pillarOfPlan(pricing: Pricing, id: string): Pillar {
  return PILLARS[Math.max(0, rankOf(pricing, id))] ?? 'spirit';
}

export function isByAgreement({ price, yearlyPrice }: Plan): boolean {
  return price === undefined && yearlyPrice === undefined;
}

/** Those that the site shows. */
export function currentPlans({ plans }: Pricing): Plan[] {
  return plans.filter(({ retired }) => !retired);
}

export function agreedPlanNames(pricing: Pricing): string {
  return anyOf(
    currentPlans(pricing)
      .filter(isByAgreement)
      .map(({ name }) => name),
  );
}

/** Those that somebody can choose alone. There is always one. */
export function openPlans(pricing: Pricing): [Plan, ...Plan[]] {
  return currentPlans(pricing).filter((plan) => !isByAgreement(plan)) as [Plan];
}

/** Those that somebody can try, and then buy. */
export function paidPlans(pricing: Pricing): Plan[] {
  return openPlans(pricing).filter(({ price }) => price !== 0);
}

export function freePlan(pricing: Pricing): Plan | undefined {
  return openPlans(pricing).find(({ price }) => price === 0);
}

/** For somebody who names none. */
export function defaultPlan(pricing: Pricing): Plan {
  return freePlan(pricing) ?? openPlans(pricing)[0];
}

/** The one that the trial form opens on. */
export function featuredPlan(pricing: Pricing): Plan {
  const paid = paidPlans(pricing);
  return paid.find(({ featured }) => featured) ?? paid[0] ?? defaultPlan(pricing);
}

/** For a request, which is refused unless it names one of these. */
export function requirePlan(among: Plan[], id: string): Plan {
  const plan = among.find((candidate) => candidate.id === id);
  if (plan) return plan;
  const message =
    among.length > 0 ? `The plan must be ${anyOf(among.map(({ name }) => name))}` : 'There is no such plan';
  throw new ApiError('invalid', message, { plan: message });
}

/** Somebody's page may be older than a plan's retirement. */
export function refuseRetired({ plans }: Pricing, id: string): void {
  const retired = plans.find((plan) => plan.id === id && plan.retired);
  if (retired)
    throw new ApiError('conflict', `${retired.name} is no longer on offer. Reload the page to see what is.`);
}

function priceBy({ price, yearlyPrice }: Plan, interval: Interval): number | undefined {
  return interval === 'year' ? yearlyPrice : price;
}

/** How often it can be paid for. None, if it is free or by agreement. */
export function intervalsOf(plan: Plan): Interval[] {
  return INTERVALS.filter((interval) => priceBy(plan, interval));
}

/** Its price by the interval that is wanted or, if it has none, by the other. */
export function listedPrice(plan: Plan, wanted: Interval = 'month'): { amount: number; interval: Interval } {
  const interval = intervalsOf(plan).find((one) => one === wanted) ?? intervalsOf(plan)[0] ?? 'month';
  return { amount: priceBy(plan, interval) ?? 0, interval };
}

/** Such as "£97 a month". */
export function priceInWords({ currency }: Pricing, plan: Plan, wanted?: Interval): string {
  const { amount, interval } = listedPrice(plan, wanted);
  return `${formatMoney(amount, currency)} a ${interval}`;
}

/** What it costs a month, however it is paid for. */
export function monthlyCost({ price, yearlyPrice = 0 }: Plan): number {
  return price ?? Math.round(yearlyPrice / 12);
}

/** The smallest saving that paying yearly gives on any plan, in whole percent. */
export function yearlySavingPercent(plans: Plan[]): number {
  const savings = plans.flatMap(({ price, yearlyPrice }) =>
    price && yearlyPrice ? [1 - yearlyPrice / (12 * price)] : [],
  );
  return savings.length > 0 ? Math.max(0, Math.round(100 * Math.min(...savings))) : 0;
}

export function planIncludes(pricing: Pricing, id: string, benefit: Benefit): boolean {
  return findPlan(pricing, id).benefits.includes(benefit);
}

/** The rows of the plan matrix. */
export function benefitsOnOffer(pricing: Pricing): Benefit[] {
  return BENEFIT_IDS.filter((benefit) =>
    currentPlans(pricing).some(({ benefits }) => benefits.includes(benefit)),
  );
}

/** Where a benefit is to be had, such as "Mind Path and above". */
export function comesWith(pricing: Pricing, benefit: Benefit): string {
  const current = currentPlans(pricing);
  const [first, ...rest] = current.filter(({ benefits }) => benefits.includes(benefit));
  if (!first) return 'no plan that is on offer';
  const isLadder = rest.length > 0 && current.indexOf(first) + rest.length === current.length - 1;
  return isLadder ? `${first.name} and above` : anyOf([first, ...rest].map(({ name }) => name));
}
