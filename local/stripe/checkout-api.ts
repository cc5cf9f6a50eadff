import { Hono } from 'hono';
import * as z from 'zod';
import { newPrice, priceData } from './catalogue-api.ts';
import { couponFor } from './coupons.ts';
import { find, newId, Refusal, type Ledger, type Session } from './state.ts';
import { listOf, parameters } from './wire.ts';

const HOURS = 60 * 60;
const text = z.string();
const toggle = z.strictObject({ enabled: z.stringbool() }).optional();

const order = {
  mode: z.literal('subscription'),
  customer: text,
  line_items: listOf(
    z.strictObject({ quantity: text, price: text.optional(), price_data: priceData.optional() }),
  ),
  success_url: z.url(),
  cancel_url: z.url(),
  subscription_data: z
    .strictObject({ trial_end: z.coerce.number().optional(), metadata: z.record(text, text).optional() })
    .optional(),
  discounts: listOf(z.strictObject({ coupon: text })).optional(),
  expires_at: z.coerce.number().optional(),
  managed_payments: toggle,
  automatic_tax: toggle,
  tax_id_collection: toggle,
  customer_update: z.strictObject({ address: text, name: text }).optional(),
};

/** Sessions of Checkout and of the portal. */
export function checkoutApi({ state, now }: Ledger): Hono {
  return new Hono()
    .post('/checkout/sessions', async ({ req, json }) => {
      const asked = await parameters(req, order);
      const [item] = asked.line_items;
      const trial_end = asked.subscription_data?.trial_end ?? null;
      if (trial_end && trial_end < now() + 48 * HOURS)
        throw new Refusal(400, 'trial_end must be at least 48 hours ahead.');
      if (asked.automatic_tax?.enabled && !asked.customer_update)
        throw new Refusal(400, 'Automatic tax needs customer_update.');
      // As on a new account, Managed Payments is on unless the session turns it off.
      if (asked.managed_payments?.enabled !== false)
        throw new Refusal(400, 'Managed Payments needs a tax code on each product.');

      const { expires_at = now() + 24 * HOURS, discounts: [discount] = [] } = asked;
      if (expires_at < now() + HOURS / 2 || expires_at > now() + 24 * HOURS)
        throw new Refusal(400, 'expires_at must be from 30 minutes to 24 hours ahead.');

      const id = newId('cs_test');
      const price = item?.price_data ? newPrice(state, item.price_data) : find(state.prices, item?.price);
      const session: Session = {
        id,
        customer: find(state.customers, asked.customer).id,
        status: 'open',
        url: new URL(`/checkout/${id}`, req.url).href,
        success_url: asked.success_url,
        cancel_url: asked.cancel_url,
        expires_at,
        price,
        coupon: discount && couponFor(state, discount.coupon, price),
        metadata: asked.subscription_data?.metadata,
        trial_end,
        automatic_tax: asked.automatic_tax ?? { enabled: false },
      };
      state.sessions.push(session);
      return json(session);
    })
    .get('/checkout/sessions/:id', ({ req, json }) => json(find(state.sessions, req.param('id'))))
    .post('/checkout/sessions/:id/expire', ({ req, json }) => {
      const session = find(state.sessions, req.param('id'));
      if (session.status !== 'open') throw new Refusal(400, 'Only an open session can be expired.');
      return json(Object.assign(session, { status: 'expired' }));
    })
    .post('/billing_portal/sessions', async ({ req, json }) => {
      const { customer, return_url, configuration } = await parameters(req, {
        customer: text,
        configuration: text,
        return_url: z.url(),
      });
      const visit = {
        id: newId('bps'),
        customer: find(state.customers, customer).id,
        return_url,
        configuration,
      };
      state.visits.push(visit);
      return json({ ...visit, url: new URL(`/portal/${visit.id}`, req.url).href });
    });
}
