import { Hono } from 'hono';
import * as z from 'zod';
import { cancel, changePrice, setRenewal, startPeriod, update } from './billing.ts';
import { find, newId, Refusal, type Ledger, type Subscription } from './state.ts';
import { heldBy, list, listOf, once, parameters, subscriptionOnWire } from './wire.ts';

const text = z.string();

const changesSchema = z.strictObject({
  // A pending update takes a price's id, and not `price_data`.
  items: listOf(z.strictObject({ id: text, price: text, quantity: z.literal('1') })).optional(),
  proration_behavior: z.enum(['always_invoice', 'none']).optional(),
  payment_behavior: z.literal('pending_if_incomplete').optional(),
  cancel_at: z.union([z.literal(''), z.coerce.number().int()]).optional(),
  cancel_at_period_end: z.stringbool().optional(),
  pause_collection: z.union([z.literal(''), z.strictObject({ behavior: z.literal('void') })]).optional(),
  billing_cycle_anchor: z.strictObject({ type: z.literal('now') }).optional(),
  metadata: z.record(text, text).optional(),
  discounts: z.literal('').optional(),
  expand: listOf(z.literal('latest_invoice')).optional(),
});

function change(ledger: Ledger, subscription: Subscription, changes: z.output<typeof changesSchema>): void {
  const { items = [], cancel_at, cancel_at_period_end, pause_collection, metadata } = changes;
  if (subscription.status === 'canceled')
    throw new Refusal(400, 'A canceled subscription cannot be updated.');
  if (items.length > 0 && !(changes.proration_behavior === 'always_invoice' && changes.payment_behavior))
    throw new Refusal(400, 'The stand-in changes a price only by charging at once.');
  if (cancel_at === '' || cancel_at_period_end !== undefined)
    setRenewal(ledger, subscription, !cancel_at_period_end);
  if (cancel_at) update(ledger, subscription, { cancel_at, canceled_at: ledger.now() });
  if (pause_collection !== undefined)
    update(ledger, subscription, { pause_collection: pause_collection || null });
  if (metadata) {
    const entries = Object.entries({ ...subscription.metadata, ...metadata });
    subscription.metadata = Object.fromEntries(entries.filter(([, value]) => value));
  }
  if (changes.discounts === '') delete subscription.discount;
  if (changes.billing_cycle_anchor) startPeriod(ledger, subscription, ledger.now());
  for (const { price } of items) changePrice(ledger, subscription, find(ledger.state.prices, price), 'api');
}

export function deleteCustomer(ledger: Ledger, id: string): object {
  const customer = find(ledger.state.customers, id);
  for (const subscription of heldBy(ledger.state.subscriptions, id)) cancel(ledger, subscription);
  return Object.assign(customer, { email: '', deleted: true });
}

/** Customers and their subscriptions. */
export function customerApi(ledger: Ledger): Hono {
  const { state } = ledger;
  return new Hono()
    .post('/customers', async ({ req, json }) => {
      const { email } = await parameters(req, { email: text, metadata: z.record(text, text) });
      return json(
        once(state, req, () => {
          const customer = { id: newId('cus'), email, card: 'good' as const };
          state.customers.push(customer);
          return customer;
        }),
      );
    })
    .get('/customers/:id', ({ req, json }) => {
      const id = req.param('id');
      const isDeleted = state.customers.some((customer) => customer.id === id && customer.deleted);
      return json(isDeleted ? { id, deleted: true } : find(state.customers, id));
    })
    .post('/customers/:id', async ({ req, json }) => {
      const details = { email: text, name: text.optional(), address: z.record(text, text).optional() };
      return json(Object.assign(find(state.customers, req.param('id')), await parameters(req, details)));
    })
    .delete('/customers/:id', ({ req, json }) => json(deleteCustomer(ledger, req.param('id'))))
    .get('/subscriptions', async ({ req, json }) => {
      const { customer, status, limit, starting_after, expand } = await parameters(req, {
        customer: text.optional(),
        limit: z.coerce.number().max(100),
        status: text.optional(),
        starting_after: text.optional(),
        expand: listOf(z.literal('data.customer')).optional(),
      });
      const all = customer
        ? heldBy(state.subscriptions, find(state.customers, customer).id)
        : state.subscriptions.toReversed();
      const found = all
        .slice(starting_after ? all.indexOf(find(all, starting_after)) + 1 : 0)
        .filter((one) => status === 'all' || one.status !== 'canceled');
      const page = found.slice(0, limit).map((one) => ({
        ...subscriptionOnWire(one),
        ...(expand && { customer: state.customers.find(({ id }) => id === one.customer) }),
      }));
      return json({ ...list(page), has_more: found.length > limit });
    })
    .get('/subscriptions/:id', ({ req, json }) =>
      json(subscriptionOnWire(find(state.subscriptions, req.param('id')))),
    )
    .post('/subscriptions/:id', async ({ req, json }) => {
      const subscription = find(state.subscriptions, req.param('id'));
      const changes = await parameters(req, changesSchema.shape);
      return json(
        once(state, req, () => {
          change(ledger, subscription, changes);
          const id = state.invoices.findLast((invoice) => invoice.subscription === subscription.id)?.id;
          const expanded = { id, hosted_invoice_url: new URL(`/invoice/${id}`, req.url).href };
          return { ...subscriptionOnWire(subscription), latest_invoice: changes.expand ? expanded : id };
        }),
      );
    })
    .delete('/subscriptions/:id', ({ req, json }) => {
      const subscription = find(state.subscriptions, req.param('id'));
      cancel(ledger, subscription);
      return json(subscriptionOnWire(subscription));
    });
}
