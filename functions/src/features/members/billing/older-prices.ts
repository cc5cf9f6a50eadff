import type { Query } from 'firebase-admin/firestore';
import * as z from 'zod';
import { requirePlan } from '#domain/members/billing/plans.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { readPrice } from '#providers/stripe/list-running.ts';
import { planOfProduct } from '#providers/stripe/names.ts';
import { nameOfProduct } from '#providers/stripe/prices.ts';
import { olderPrices, olderPriceSchema } from './collections.ts';
import { modeOf } from './mode.ts';
import { reconcileJob } from './reconcile.ts';

export function olderPricesInUse({ db, stripe }: Dependencies): Query<z.output<typeof olderPriceSchema>> {
  return olderPrices.in(db).where('mode', '==', modeOf(stripe));
}

export const listOlderPrices = defineRoute({
  endpoint: 'GET /api/admin/older-prices',
  summary: 'Prices that members were paying in Stripe before they joined, and the plan that each buys',
  access: 'admin',
  reply: z.object({ prices: z.array(olderPriceSchema.omit({ mode: true }).extend({ id: z.string() })) }),
  async handle(dependencies) {
    const { docs } = await olderPricesInUse(dependencies).get();
    const prices = docs.map((price) => ({ ...price.data(), id: price.id }));
    return { prices: prices.sort((a, b) => a.name.localeCompare(b.name) || a.amount - b.amount) };
  },
});

/** For a price whose customers have yet to be brought over. */
async function fetchPrice({ stripe }: Dependencies, id: string): Promise<z.output<typeof olderPriceSchema>> {
  const found = stripe.mode === 'off' ? undefined : await readPrice(stripe, id);
  const { productId, ...rate } = requireFound(
    found && !planOfProduct(found.productId) ? found : undefined,
    'price',
  );
  return { ...rate, name: await nameOfProduct(stripe, productId), plan: 'undecided', mode: modeOf(stripe) };
}

export const placeOlderPrice = defineRoute({
  endpoint: 'PUT /api/admin/older-prices/{id}',
  summary: 'Say which plan an older price buys, or that it is not a membership',
  access: 'admin',
  params: idParams,
  body: z.object({ plan: z.string().meta({ description: 'A plan’s id, or `none`.' }) }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body: { plan } }) {
    if (plan !== 'none') requirePlan(dependencies.catalogue.pricing.plans, plan);
    const reference = olderPrices.in(dependencies.db).doc(id);
    const known = (await reference.get()).data() ?? (await fetchPrice(dependencies, id));
    await dependencies.db.runTransaction(async (transaction) => {
      const price = (await transaction.get(reference)).data() ?? known;
      if (price.plan === plan) return;
      transaction.set(reference, { ...price, plan });
      enqueue(dependencies, transaction, reconcileJob, { priceId: id });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'billing.price-placed',
        subject: reference.path,
        details: { plan },
      });
    });
    return {};
  },
});
