import { Hono } from 'hono';
import { html } from 'hono/html';
import * as z from 'zod';
import { leastCharge } from '#domain/money/least-charge.ts';
import { formatMoney } from '#domain/money/money.ts';
import { subscribe } from './billing.ts';
import { priceData } from './catalogue-api.ts';
import { settle } from './invoices.ts';
import { problemWith } from './pages.ts';
import {
  CARDS,
  emit,
  find,
  newId,
  Refusal,
  type Card,
  type Invoice,
  type Ledger,
  type SaleSession,
} from './state.ts';
import { choose, page } from './views.ts';
import { listOf, once, parameters } from './wire.ts';

const MINUTES = 60;
const NO_CARD = html`<form method="post"><button name="card" value="good">Complete order</button></form>`;
const text = z.string();
const toggle = z.strictObject({ enabled: z.stringbool() });

const order = {
  mode: z.enum(['payment', 'subscription']),
  customer_email: text,
  client_reference_id: text,
  line_items: listOf(
    z.strictObject({
      quantity: z.literal('1'),
      price_data: priceData
        .omit({ product: true })
        .partial({ recurring: true })
        .extend({ product_data: z.strictObject({ name: text }) }),
    }),
  ),
  success_url: z.url(),
  cancel_url: z.url(),
  expires_at: z.coerce.number(),
  customer_creation: z.literal('always').optional(),
  invoice_creation: toggle.optional(),
  custom_text: z.strictObject({ submit: z.strictObject({ message: text.max(1200) }) }).optional(),
  managed_payments: toggle.refine(
    ({ enabled }) => !enabled,
    'Managed Payments needs a tax code on each product',
  ),
  automatic_tax: toggle.optional(),
  tax_id_collection: toggle.optional(),
};

export function paySale(ledger: Ledger, session: SaleSession, card: Card, at = ledger.now()): void {
  if (session.status !== 'open') throw new Refusal(400, 'This checkout has been paid or has expired.');
  if (card === 'declined') throw new Refusal(402, 'Your card was declined.', 'card_declined');
  const { recurring, ...price } = session.price;
  const customer = newId('cus');
  ledger.state.customers.push({ id: customer, email: session.customer_email, card });
  Object.assign(session, { status: 'complete', customer });
  if (recurring) {
    session.subscription = subscribe(
      ledger,
      { customer, price: { ...price, recurring }, trial_end: null },
      at,
    ).id;
  } else {
    const { id, currency, unit_amount: total } = price;
    const invoice: Invoice = {
      id: newId('in'),
      customer,
      created: at,
      status: 'open',
      price: id,
      total,
      currency,
    };
    ledger.state.invoices.push(invoice);
    settle(ledger, invoice, at);
  }
  emit(ledger, 'checkout.session.completed', session);
}

/** Checkout for a buyer who is not yet a customer. A session that names a customer is left to `checkoutApi`. */
export function sales(ledger: Ledger): Hono {
  const { state, now } = ledger;
  const saleAt = (id: string): SaleSession | undefined => state.sales.find((session) => session.id === id);
  return new Hono()
    .post('/v1/checkout/sessions', async ({ req, json }, next) => {
      if (!new URLSearchParams(await req.text()).has('customer_email')) return next();
      const { mode, line_items, custom_text, ...asked } = await parameters(req, order);
      return json(
        once(state, req, () => {
          const { product_data, ...price } = (line_items[0] as (typeof line_items)[number]).price_data;
          if ((mode === 'subscription') !== Boolean(price.recurring))
            throw new Refusal(400, `That price cannot be used in ${mode} mode.`);
          if (mode === 'subscription' && (asked.customer_creation ?? asked.invoice_creation))
            throw new Refusal(
              400,
              'customer_creation and invoice_creation can only be used in payment mode.',
            );
          if (price.unit_amount > 0 && price.unit_amount < leastCharge(price.currency))
            throw new Refusal(400, 'The total is less than can be charged.', 'amount_too_small');
          if (asked.expires_at < now() + 30 * MINUTES || asked.expires_at > now() + 24 * 60 * MINUTES)
            throw new Refusal(400, 'expires_at must be from 30 minutes to 24 hours ahead.');
          const [id, product] = [newId('cs_test'), { id: newId('prod'), ...product_data }];
          const session: SaleSession = {
            ...asked,
            id,
            object: 'checkout.session',
            status: 'open',
            url: new URL(`/pay/${id}`, req.url).href,
            customer: null,
            subscription: null,
            price: { ...price, id: newId('price'), product: product.id },
            message: custom_text?.submit.message,
          };
          state.products.push(product);
          state.sales.push(session);
          return session;
        }),
      );
    })
    .get('/v1/checkout/sessions/:id', ({ req, json }, next) => {
      const session = saleAt(req.param('id'));
      return session ? json(session) : next();
    })
    .post('/v1/checkout/sessions/:id/expire', ({ req, json }, next) => {
      const session = saleAt(req.param('id'));
      if (!session) return next();
      if (session.status !== 'open') throw new Refusal(400, 'Only an open session can be expired.');
      return json(Object.assign(session, { status: 'expired' }));
    })
    .on(['GET', 'POST'], '/pay/:id', async (context) => {
      const session = find(state.sales, context.req.param('id'));
      const { card } = await parameters(context.req, {
        card: z.enum(Object.keys(CARDS) as Card[]).optional(),
      });
      const isPaying = context.req.method === 'POST' && card;
      const problem = isPaying ? problemWith(() => paySale(ledger, session, card)) : undefined;
      if (isPaying && !problem) return context.redirect(session.success_url, 303);
      const { price, message, status, cancel_url } = session;
      const form = html`<p>${formatMoney(price.unit_amount, price.currency)} to pay today. ${message}</p>
        ${price.unit_amount > 0 ? choose('card', 'Test card', Object.entries(CARDS), 'good', 'Pay') : NO_CARD}`;
      const content = html`<section>
          <h2>${find(state.products, price.product).name}</h2>
          ${status === 'open' ? form : html`<p>This checkout has been paid or has expired.</p>`}
        </section>
        <p><a href="${cancel_url}">Back to the site</a></p>`;
      return context.html(page('Checkout', problem, content));
    });
}
