import { Hono } from 'hono';
import * as z from 'zod';
import { INTERVALS } from '#domain/members/billing/intervals.ts';
import { find, newId, Refusal, type Ledger, type Price, type State } from './state.ts';
import { list, listOf, parameters } from './wire.ts';

const text = z.string();

export const priceData = z.strictObject({
  product: text,
  currency: text.regex(/^[a-z]{3}$/),
  unit_amount: z.coerce.number().int(),
  recurring: z.strictObject({ interval: z.enum(INTERVALS) }),
  tax_behavior: z.literal('inclusive'),
});

export function newPrice({ products }: State, data: Omit<Price, 'id'>): Price {
  find(products, data.product);
  return { id: newId('price'), ...data };
}

const portal = {
  metadata: z.record(z.string(), text).optional(),
  name: text,
  features: z.object({
    subscription_update: z
      .object({
        products: listOf(z.object({ prices: listOf(text) })),
        trial_update_behavior: z.literal('continue_trial', 'Only continue_trial is copied here'),
      })
      .optional(),
  }),
};

/** Products, prices and the portal's configuration. */
export function catalogueApi({ state }: Ledger): Hono {
  return new Hono()
    .post('/products', async ({ req, json }) => {
      const product = await parameters(req, { id: text, name: text, description: text });
      state.products.push(product);
      return json(product);
    })
    .get('/products/:id', ({ req, json }) => json(find(state.products, req.param('id'))))
    .post('/products/:id', async ({ req, json }) =>
      json(
        Object.assign(
          find(state.products, req.param('id')),
          await parameters(req, { name: text, description: text }),
        ),
      ),
    )
    .get('/prices', async ({ req, json }) => {
      const { lookup_keys } = await parameters(req, { lookup_keys: listOf(text), active: text });
      return json(list(state.prices.filter(({ lookup_key }) => lookup_keys.includes(lookup_key ?? ''))));
    })
    .get('/prices/:id', ({ req, json }) =>
      json(find([...state.prices, ...state.subscriptions.map(({ price }) => price)], req.param('id'))),
    )
    .post('/prices', async ({ req, json }) => {
      const { transfer_lookup_key, ...data } = await parameters(req, {
        ...priceData.shape,
        lookup_key: text.optional(),
        transfer_lookup_key: text.optional(),
      });
      const holder = state.prices.find(({ lookup_key }) => lookup_key && lookup_key === data.lookup_key);
      if (holder && !transfer_lookup_key) throw new Refusal(400, 'A price already uses that lookup key.');
      if (holder) holder.lookup_key = null;
      const price = newPrice(state, data);
      state.prices.push(price);
      return json(price);
    })
    .get('/billing_portal/configurations', ({ json }) => json(list(state.portals)))
    .post('/billing_portal/configurations/:id?', async ({ req, json }) => {
      const { name, features, metadata } = await parameters(req, portal);
      const prices = features.subscription_update?.products.flatMap((product) => product.prices) ?? [];
      const saved = { id: req.param('id') ?? newId('bpc'), name, prices, metadata };
      state.portals = [...state.portals.filter(({ id }) => id !== saved.id), saved];
      return json(saved);
    });
}
