import type Stripe from 'stripe';
import {
  intervalsOf,
  listedPrice,
  paidPlans,
  type Plan,
  type Pricing,
} from '#domain/members/billing/plans.ts';
import { REASON_IDS } from '#domain/members/billing/reasons.ts';
import { formatMoney } from '#domain/money/money.ts';
import { hashId } from '#platform/hash.ts';
import { ifMissing, type StripeConnection } from './connection.ts';
import { lookupKey, PLANS_MARK, productId } from './names.ts';
import { findPortal, savePortal } from './portal.ts';
import { findPrice, priceData } from './prices.ts';

/**
 * Makes Stripe's products, prices and portal match the plans, and says what it did. A changed amount is a
 * new price that takes over the old one's lookup key, so whoever is subscribed to the old one keeps it.
 */
export function setUpStripe(connection: StripeConnection, pricing: Pricing): Promise<string[]> {
  return connection.use(async (stripe) => {
    const report: string[] = [];
    const switchable = [];
    for (const plan of pricing.plans) {
      if (plan.price !== 0) await saveProduct(stripe, plan);
      if (!paidPlans(pricing).includes(plan)) continue;
      const prices = [];
      for (const interval of intervalsOf(plan)) {
        const price = { plan: plan.id, currency: pricing.currency, ...listedPrice(plan, interval) };
        const existing = await findPrice(stripe, price);
        const named = { lookup_key: lookupKey(plan.id, interval), transfer_lookup_key: true };
        prices.push(existing ?? (await stripe.prices.create({ ...priceData(price), ...named })).id);
        report.push(
          `${plan.name}, ${formatMoney(price.amount, price.currency)} a ${interval}: ${existing ? 'unchanged' : 'created'}`,
        );
      }
      switchable.push({ product: productId(plan.id), prices });
    }
    await savePortal(stripe, switchable, { [PLANS_MARK]: markOf(pricing) });
    return report;
  });
}

/** Sets Stripe up again if the plans have changed. The portal is saved last, so its mark means that all was done. */
export async function keepStripeInStep(connection: StripeConnection, pricing: Pricing): Promise<void> {
  const portal = await connection.use(findPortal);
  if (portal?.metadata?.[PLANS_MARK] !== markOf(pricing)) await setUpStripe(connection, pricing);
}

function markOf({ currency, plans }: Pricing): string {
  const sold = plans.map(({ id, name, description, price, yearlyPrice, retired }) => [
    id,
    name,
    description,
    price,
    yearlyPrice,
    retired,
  ]);
  return hashId(currency, JSON.stringify(sold), ...REASON_IDS);
}

async function saveProduct(stripe: Stripe, { id, name, description }: Plan): Promise<void> {
  const updated = await stripe.products.update(productId(id), { name, description }).catch(ifMissing);
  if (updated) return;
  await stripe.products.create({ id: productId(id), name, description }).catch((error: { code?: string }) => {
    // Two checkouts can each be the first.
    if (error.code !== 'resource_already_exists') throw error as Error;
  });
}
