import { openContent } from '#domain/catalogue/open-content.ts';
import { parseYaml } from '#domain/content/parse-yaml.ts';
import { pricingSchema } from '#domain/members/billing/pricing-schema.ts';
import { readContentFile } from '#tooling/content/read-content.ts';

/** The sample business's. */
export const { pricing: PRICING } = openContent(readContentFile, { samples: true });
export const PLAN_IDS = PRICING.plans.map(({ id }) => id);

const EVERYTHING = 'groupCoaching, community, wealthMastermind, media, courseBuilder';

/** Reads a `plans.yaml` with these plans. The last has every part, unless it lists its own benefits. */
export function pricingOf(plans, settings = {}) {
  const written = plans.map((plan, index) => ({
    name: plan.id.toUpperCase(),
    description: 'A plan.',
    ...(index === plans.length - 1 && { benefits: EVERYTHING }),
    ...plan,
  }));
  const file = { trialDays: 7, guaranteeDays: 30, ...settings, plans: written };
  return parseYaml('content/plans.yaml', JSON.stringify(file, null, 1), pricingSchema);
}
