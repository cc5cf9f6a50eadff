import * as z from 'zod';
import { rateSchema } from '#domain/members/billing/subscription.ts';
import { defineRoute } from '#platform/http/route.ts';
import { readEach, recordId } from '#platform/store/records.ts';
import { listRunning } from '#providers/stripe/list-running.ts';
import { planOfProduct } from '#providers/stripe/names.ts';
import { nameOfProduct } from '#providers/stripe/prices.ts';
import { purchases } from '../offers/collections.ts';
import { billingAccounts, olderPrices } from './collections.ts';

const strangerSchema = z.object({
  customer: z.object({ id: z.string(), name: z.string(), email: z.string() }),
  /** As Stripe names it. */
  status: z.string(),
  price: rateSchema.extend({
    id: z.string(),
    name: z.string(),
    /** A plan's id, `none` or `undecided`, as for an older price. */
    plan: z.string(),
    /** The site made it, so its plan is not the owner's to choose. */
    isOurs: z.boolean(),
  }),
});

export const listStrangers = defineRoute({
  endpoint: 'GET /api/admin/unlinked-subscriptions',
  summary: 'A page of the Stripe account’s running subscriptions whose customers the site does not have',
  access: 'admin',
  query: z.object({ cursor: recordId.optional() }),
  reply: z.object({ items: z.array(strangerSchema), nextCursor: z.string().nullable() }),
  async handle({ db, stripe }, { query }) {
    const { running, next } = await listRunning(stripe, query.cursor);
    if (running.length === 0) return { items: [], nextCursor: next };
    const ids = running.map(({ customer }) => customer.id);
    // An offer's instalments are a subscription too.
    const held = await Promise.all([
      billingAccounts.in(db).where('customerId', 'in', ids).get(),
      purchases.in(db).where('customerId', 'in', ids).get(),
    ]);
    const known = held.flatMap(({ docs }) => docs.map((one) => one.data().customerId));
    const strangers = running.filter(({ customer }) => !known.includes(customer.id));

    const decided = await readEach(
      db,
      strangers.map(({ priceId }) => olderPrices.in(db).doc(priceId)),
    );
    const names = new Map<string, string>();
    for (const { productId } of strangers)
      if (!names.has(productId)) names.set(productId, await nameOfProduct(stripe, productId));
    const items = strangers.map(({ customer, status, priceId: id, productId, rate }) => {
      const own = planOfProduct(productId);
      const plan = own ?? decided.find((price) => price.id === id)?.plan ?? 'undecided';
      return {
        customer,
        status,
        price: { ...rate, id, name: names.get(productId) ?? '', plan, isOurs: Boolean(own) },
      };
    });
    return { items, nextCursor: next };
  },
});
