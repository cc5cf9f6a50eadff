import { Hono } from 'hono';
import * as z from 'zod';
import { emit, find, newId, Refusal, type Invoice, type Ledger } from './state.ts';
import { invoiceOnWire, list, listOf, once, parameters } from './wire.ts';

const text = z.string();
const whole = z.coerce.number().int();

/** Stripe checks the form of every kind of tax ID. These are the kinds that the stand-in knows the form of. */
const TAX_ID_FORMS: Record<string, RegExp> = {
  gb_vat: /^GB\d{9}(\d{3})?$/,
  eu_vat: /^[A-Z]{2}[\dA-Z]{2,12}$/,
  us_ein: /^\d{9}$/,
};

const draftSchema = z.strictObject({
  customer: text,
  currency: text,
  collection_method: z.literal('send_invoice'),
  due_date: whole,
  auto_advance: z.stringbool(),
  metadata: z.record(text, text),
  custom_fields: listOf(
    z.strictObject({ name: text.min(1).max(40), value: text.min(1).max(140) }),
  ).optional(),
  payment_settings: z.strictObject({ payment_method_types: listOf(z.literal('card')) }).optional(),
  automatic_tax: z.strictObject({ enabled: z.stringbool() }).optional(),
});

function draftAt({ state }: Ledger, id: string): Invoice {
  const invoice = find(state.invoices, id);
  if (invoice.status !== 'draft') throw new Refusal(400, 'This invoice is already finalized.');
  return invoice;
}

/** The customer's details are copied onto it for good. */
function finalize(ledger: Ledger, invoice: Invoice, url: string): Invoice {
  const { customers, invoices } = ledger.state;
  const { name, address, tax_ids = [] } = find(customers, invoice.customer);
  if (
    invoice.automatic_tax?.enabled &&
    ['US', 'CA'].includes(address?.country ?? '') &&
    !address?.postal_code
  )
    throw new Refusal(400, 'The customer’s location is not recognized.', 'customer_tax_location_invalid');
  const issued = invoices.filter(({ number }) => number).length;
  Object.assign(invoice, {
    status: 'open',
    number: `LOCAL-${String(issued + 1).padStart(4, '0')}`,
    hosted_invoice_url: new URL(`/bill/${invoice.id}`, url).href,
    customer_name: name,
    customer_tax_ids: tax_ids.map(({ type, value }) => ({ type, value })),
  });
  emit(ledger, 'invoice.finalized', invoice);
  return invoice;
}

/** Invoices that belong to no subscription, and the tax IDs that they print. */
export function invoicingApi(ledger: Ledger): Hono {
  const { state } = ledger;
  return new Hono()
    .get('/customers/:id/tax_ids', ({ req, json }) =>
      json(list(find(state.customers, req.param('id')).tax_ids ?? [])),
    )
    .post('/customers/:id/tax_ids', async ({ req, json }) => {
      const { type, value } = await parameters(req, { type: text, value: text });
      if (TAX_ID_FORMS[type]?.test(value.replace(/[\s.-]/g, '').toUpperCase()) === false)
        throw new Refusal(400, `Invalid value for ${type}.`, 'tax_id_invalid');
      const taxId = { id: newId('txi'), type, value };
      (find(state.customers, req.param('id')).tax_ids ??= []).push(taxId);
      return json(taxId);
    })
    .delete('/customers/:id/tax_ids/:taxId', ({ req, json }) => {
      const { tax_ids = [] } = find(state.customers, req.param('id'));
      tax_ids.splice(tax_ids.indexOf(find(tax_ids, req.param('taxId'))), 1);
      return json({ deleted: true });
    })
    .post('/invoices', async ({ req, json }) => {
      const draft = await parameters(req, draftSchema.shape);
      find(state.customers, draft.customer);
      if (draft.due_date <= ledger.now()) throw new Refusal(400, 'The due date must be in the future.');
      return json(
        once(state, req, () => {
          const invoice = {
            ...draft,
            id: newId('in'),
            created: ledger.now(),
            total: 0,
            status: 'draft' as const,
          };
          state.invoices.push(invoice);
          return invoiceOnWire(invoice);
        }),
      );
    })
    .post('/invoiceitems', async ({ req, json }) => {
      const item = await parameters(req, {
        customer: text,
        invoice: text,
        amount: whole,
        currency: text,
        description: text.max(500),
        period: z.strictObject({ start: whole, end: whole }),
        tax_behavior: z.literal('inclusive'),
      });
      return json(
        once(state, req, () => {
          const invoice = draftAt(ledger, item.invoice);
          Object.assign(invoice, { total: invoice.total + item.amount, description: item.description });
          return { ...item, id: newId('ii') };
        }),
      );
    })
    .post('/invoices/:id/finalize', async ({ req, json }) => {
      await parameters(req, { auto_advance: z.literal('false') });
      return json(
        once(state, req, () => invoiceOnWire(finalize(ledger, draftAt(ledger, req.param('id')), req.url))),
      );
    })
    .delete('/invoices/:id', ({ req, json }) => {
      state.invoices.splice(state.invoices.indexOf(draftAt(ledger, req.param('id'))), 1);
      return json({ deleted: true });
    })
    .get('/invoices/:id', async ({ req, json }) => {
      const { expand } = await parameters(req, { expand: listOf(z.literal('payments')).optional() });
      const invoice = find(state.invoices, req.param('id'));
      return json({
        ...invoiceOnWire(invoice, expand && ['data.payments']),
        amount_due: invoice.total,
        status_transitions: { paid_at: invoice.payment?.paid_at ?? invoice.paid_outside_at ?? null },
      });
    });
}
