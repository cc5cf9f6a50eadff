import { Hono } from 'hono';
import * as z from 'zod';
import { cancel, changePrice, emit, setRenewal } from './billing.ts';
import { newPrice, priceData } from './catalogue-api.ts';
import { find, newId, Refusal, type Ledger } from './state.ts';
import { invoiceOnWire, list, listOf, parameters, subscriptionOnWire } from './wire.ts';

const text = z.string();
const page = { customer: text, limit: text };

function heldBy<Item extends { customer: string }>(items: Item[], id: string): Item[] {
  return items.filter(({ customer }) => customer === id).reverse();
}

/** Customers, and their subscriptions, invoices and refunds. */
export function customerApi(ledger: Ledger): Hono {
  const { state } = ledger;
  return new Hono()
    .post('/customers', async ({ req, json }) => {
      const { email } = await parameters(req, { email: text, metadata: z.record(text, text) });
      const key = req.header('Idempotency-Key') ?? newId('key');
      if (!state.replies[key]) {
        const customer = { id: newId('cus'), email, card: 'good' as const };
        state.customers.push(customer);
        state.replies[key] = { ...customer };
      }
      return json(state.replies[key]);
    })
    .get('/customers/:id', ({ req, json }) => json(find(state.customers, req.param('id'))))
    .post('/customers/:id', async ({ req, json }) =>
      json(Object.assign(find(state.customers, req.param('id')), await parameters(req, { email: text }))),
    )
    .delete('/customers/:id', ({ req, json }) => {
      const customer = find(state.customers, req.param('id'));
      for (const subscription of heldBy(state.subscriptions, customer.id)) cancel(ledger, subscription);
      return json(Object.assign(customer, { email: '', deleted: true }));
    })
    .get('/subscriptions', async ({ req, json }) => {
      const { customer, status } = await parameters(req, { ...page, status: text.optional() });
      const found = heldBy(state.subscriptions, customer).filter(
        (one) => status === 'all' || one.status !== 'canceled',
      );
      return json(list(found.map(subscriptionOnWire)));
    })
    .get('/subscriptions/:id', ({ req, json }) =>
      json(subscriptionOnWire(find(state.subscriptions, req.param('id')))),
    )
    .post('/subscriptions/:id', async ({ req, json }) => {
      const subscription = find(state.subscriptions, req.param('id'));
      const {
        items = [],
        cancel_at,
        cancel_at_period_end,
        ...billing
      } = await parameters(req, {
        items: listOf(z.strictObject({ id: text, price_data: priceData })).optional(),
        proration_behavior: z.literal('always_invoice').optional(),
        payment_behavior: z.literal('error_if_incomplete').optional(),
        cancel_at: z.literal('').optional(),
        cancel_at_period_end: z.stringbool().optional(),
      });
      if (items.length > 0 && !(billing.proration_behavior && billing.payment_behavior))
        throw new Refusal(400, 'The stand-in changes a price only by charging at once.');
      if (cancel_at === '' || cancel_at_period_end !== undefined)
        setRenewal(ledger, subscription, !cancel_at_period_end);
      for (const { price_data } of items) changePrice(ledger, subscription, newPrice(state, price_data));
      return json(subscriptionOnWire(subscription));
    })
    .delete('/subscriptions/:id', ({ req, json }) => {
      const subscription = find(state.subscriptions, req.param('id'));
      cancel(ledger, subscription);
      return json(subscriptionOnWire(subscription));
    })
    .get('/invoices', async ({ req, json }) => {
      const { customer, expand } = await parameters(req, { ...page, expand: listOf(text).optional() });
      return json(list(heldBy(state.invoices, customer).map((invoice) => invoiceOnWire(invoice, expand))));
    })
    .get('/charges', async ({ req, json }) => {
      const invoices = heldBy(state.invoices, (await parameters(req, page)).customer);
      return json(
        list(
          invoices.flatMap(({ id, payment }) => (payment ? { id: `ch_${id}`, paid: true, ...payment } : [])),
        ),
      );
    })
    .post('/refunds', async ({ req, json }) => {
      const { payment_intent, amount } = await parameters(req, {
        payment_intent: text,
        amount: z.coerce.number().optional(),
      });
      const key = req.header('Idempotency-Key') ?? newId('key');
      if (state.replies[key]) return json(state.replies[key]);
      const invoice = state.invoices.find(({ payment }) => payment?.payment_intent === payment_intent);
      if (!invoice?.payment)
        throw new Refusal(404, `No such payment: '${payment_intent}'`, 'resource_missing');
      if (invoice.payment.amount_refunded === invoice.total)
        throw new Refusal(400, 'Already refunded.', 'charge_already_refunded');
      const left = invoice.total - invoice.payment.amount_refunded;
      if (amount && amount > left) throw new Refusal(400, 'That is more than is left to refund.');
      invoice.payment.amount_refunded += amount ?? left;
      emit(ledger, 'charge.refunded', invoice);
      return json((state.replies[key] = { id: newId('re'), status: 'succeeded' }));
    });
}
