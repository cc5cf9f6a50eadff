import { Hono } from 'hono';
import * as z from 'zod';
import { voidInvoice } from './billing.ts';
import { disputeOnWire } from './disputes.ts';
import { draft, periodCharge } from './invoices.ts';
import { emit, find, newId, Refusal, type Invoice, type Ledger, type State } from './state.ts';
import { chargeOnWire, heldBy, invoiceOnWire, list, listOf, once, parameters } from './wire.ts';

const text = z.string();

function paidBy({ invoices }: State, id: string | undefined): Invoice & Required<Pick<Invoice, 'payment'>> {
  const invoice = invoices.find(({ payment }) => payment?.payment_intent === id);
  if (!invoice?.payment) throw new Refusal(404, `No such payment: '${id}'`, 'resource_missing');
  return { ...invoice, payment: invoice.payment };
}

export function refund(ledger: Ledger, paymentId: string, amount?: number): object {
  const { customer, total, payment } = paidBy(ledger.state, paymentId);
  const left = total - payment.amount_refunded;
  if (payment.dispute && payment.dispute.status !== 'won')
    throw new Refusal(400, 'This charge has been charged back, and cannot be refunded.', 'charge_disputed');
  if (left === 0) throw new Refusal(400, 'Already refunded.', 'charge_already_refunded');
  if (amount && amount > left) throw new Refusal(400, 'That is more than is left to refund.');
  payment.amount_refunded += amount ?? left;
  emit(ledger, 'charge.refunded', { object: 'charge', customer, payment_intent: paymentId });
  return { id: newId('re'), status: 'succeeded' };
}

/** Invoices, and the charges, refunds and disputes that follow from them. */
export function paymentApi(ledger: Ledger): Hono {
  const { state } = ledger;
  const invoicesOf = (customer: string): Invoice[] =>
    heldBy(state.invoices, find(state.customers, customer).id);
  return new Hono()
    .get('/invoices', async ({ req, json }) => {
      const { customer, expand } = await parameters(req, {
        customer: text,
        limit: text,
        expand: listOf(text).optional(),
      });
      const pageOf = ({ id }: Invoice): string => new URL(`/invoice/${id}`, req.url).href;
      return json(
        list(
          invoicesOf(customer).map((one) => ({
            ...invoiceOnWire(one, expand),
            hosted_invoice_url: pageOf(one),
          })),
        ),
      );
    })
    .post('/invoices/create_preview', async ({ req, json }) => {
      const subscription = find(
        state.subscriptions,
        (await parameters(req, { subscription: text })).subscription,
      );
      const { status, cancel_at, current_period_end: at } = subscription;
      if (status === 'canceled' || (cancel_at ?? Infinity) <= at)
        throw new Refusal(404, 'No upcoming invoices.', 'invoice_upcoming_none');
      return json(invoiceOnWire(draft(subscription, periodCharge(subscription, at), at)));
    })
    .post('/invoices/:id', async ({ req, json }) => {
      const changes = await parameters(req, { auto_advance: z.stringbool() });
      return json(invoiceOnWire(Object.assign(find(state.invoices, req.param('id')), changes)));
    })
    .post('/invoices/:id/void', ({ req, json }) => {
      const invoice = find(state.invoices, req.param('id'));
      voidInvoice(ledger, invoice);
      return json(invoiceOnWire(invoice));
    })
    .get('/charges', async ({ req, json }) => {
      const optional = text.optional();
      const { customer, payment_intent } = await parameters(req, {
        customer: optional,
        payment_intent: optional,
        limit: optional,
      });
      return json(
        list((customer ? invoicesOf(customer) : [paidBy(state, payment_intent)]).flatMap(chargeOnWire)),
      );
    })
    .get('/disputes', async ({ req, json }) => {
      const { payment_intent } = await parameters(req, { payment_intent: text });
      return json(list(disputeOnWire(paidBy(state, payment_intent))));
    })
    .post('/refunds', async ({ req, json }) => {
      const { payment_intent, amount } = await parameters(req, {
        payment_intent: text,
        amount: z.coerce.number().optional(),
      });
      return json(once(state, req, () => refund(ledger, payment_intent, amount)));
    });
}
