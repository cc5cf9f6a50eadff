import { NAMES, SPELLING, TAX_NAME } from '#business';
import type { Conditions } from '#domain/content/conditions.ts';
import type { Facts } from '#domain/content/facts.ts';
import {
  currentPlans,
  isByAgreement,
  paidPlans,
  priceInWords,
  type Plan,
  type Pricing,
} from '#domain/members/billing/plans.ts';
import { currencyName, formatMoney } from '#domain/money/money.ts';
import type { Claims } from '#domain/site/claims.ts';
import { offers } from '#domain/site/offered.ts';
import { PARTS } from '#domain/site/parts.ts';
import { PILLARS } from '#domain/site/pillars.ts';
import type { Site } from '#domain/site/site.ts';
import { plural } from '#domain/text/counts.ts';

function costOf(pricing: Pricing, plan: Plan): string {
  if (isByAgreement(plan)) return 'has a price agreed with you';
  return plan.price === 0 ? 'is free' : `is ${priceInWords(pricing, plan)}`;
}

export function conditionsOf(site: Site, pricing: Pricing): Conditions {
  return {
    ...Object.fromEntries(PARTS.map((part) => [part, offers(part)])),
    trial: paidPlans(pricing).length > 0,
    guarantee: pricing.guaranteeDays > 0,
    uk: site.locale === 'en-GB',
  };
}

export function factsOf(site: Site, pricing: Pricing, claims: Claims): Facts {
  const facts: Facts = {
    brand: site.name,
    email: site.email,
    spelling: SPELLING,
    prices: currentPlans(pricing)
      .map((plan) => `${plan.name} ${costOf(pricing, plan)}.`)
      .join(' '),
    currencyName: currencyName(pricing.currency),
    taxName: TAX_NAME,
    kokoro: NAMES.kokoro,
    ...Object.fromEntries(PILLARS.map((pillar) => [`pillars.${pillar}`, NAMES[pillar]])),
    law: site.legal.law ?? (site.locale === 'en-GB' ? 'England and Wales' : 'the place where we are based'),
    trialDays: String(pricing.trialDays),
    graceDays: String(pricing.graceDays),
    guaranteeDays: String(pricing.guaranteeDays),
    commission: `${pricing.commissionPercent}%`,
    commissionLasts:
      pricing.commissionMonths > 0
        ? `in their first ${plural(pricing.commissionMonths, 'month')}`
        : 'for as long as they pay',
    linkDays: String(pricing.linkDays),
  };
  for (const plan of pricing.plans) {
    facts[`${plan.id}.name`] = plan.name;
    if (plan.price !== undefined) facts[`${plan.id}.price`] = formatMoney(plan.price, pricing.currency);
    if (plan.yearlyPrice) facts[`${plan.id}.yearlyPrice`] = formatMoney(plan.yearlyPrice, pricing.currency);
  }
  for (const { id, figure } of claims.figures) facts[`claims.${id}`] = figure;
  return facts;
}
