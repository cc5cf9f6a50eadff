import type Stripe from 'stripe';
import { ApiError } from '#domain/errors.ts';
import type { Details } from '#domain/members/organisations/company.ts';
import type { Bill, Terms } from '#domain/members/organisations/order.ts';
import { hashId } from '#platform/hash.ts';
import { isRefusal, taxIdType } from './company-customer.ts';
import { ifMissing, type StripeConnection } from './connection.ts';
import { idOf, moment } from './names.ts';
import { paymentsOn, type FoundPayment } from './read-payments.ts';

interface Wanted extends Terms {
  id: string;
  /** Different for each try at an order, since Stripe repeats a refusal to the same key. */
  key: string;
  customerId: string;
  company: Details;
  description: string;
  collectVat: boolean;
}

const seconds = (date: Date): number => Math.floor(date.getTime() / 1000);

function draftOf(wanted: Wanted): Stripe.InvoiceCreateParams {
  const { id, customerId, currency, dueAt, payBy, poNumber, company, collectVat } = wanted;
  const fields = [
    { name: 'PO number', value: poNumber },
    { name: 'Tax ID', value: taxIdType(company) ? '' : company.taxId },
  ].filter(({ value }) => value);
  return {
    customer: customerId,
    currency,
    collection_method: 'send_invoice',
    due_date: seconds(dueAt),
    // The site sends the link and the reminder, so Stripe does not.
    auto_advance: false,
    metadata: { order_id: id },
    ...(fields.length > 0 && { custom_fields: fields }),
    ...(payBy === 'card' && { payment_settings: { payment_method_types: ['card'] } }),
    ...(collectVat && { automatic_tax: { enabled: true } }),
  };
}

/** It takes three calls, and carries on from wherever an earlier try stopped. A refusal leaves nothing behind. */
export function issueInvoice(
  connection: StripeConnection,
  wanted: Wanted,
): Promise<{ id: string } | { refused: string }> {
  const { customerId: customer, amount, currency, description, startsAt, endsAt } = wanted;
  const once = (step: string): Stripe.RequestOptions => ({ idempotencyKey: hashId(step, wanted.key) });
  return connection.use(async ({ invoices, invoiceItems }) => {
    const find = async (): Promise<Stripe.Invoice | undefined> => {
      const theirs = await invoices.list({ customer, limit: 100 }).catch(ifMissing);
      return theirs?.data.find(({ metadata }) => metadata?.order_id === wanted.id);
    };
    try {
      const { id, status, total } = (await find()) ?? (await invoices.create(draftOf(wanted), once('draft')));
      if (status !== 'draft') return { id };
      const period = { start: seconds(startsAt), end: seconds(endsAt) - 1 };
      const item = { customer, invoice: id, amount, currency, description, period };
      if (total === 0) await invoiceItems.create({ ...item, tax_behavior: 'inclusive' }, once('item'));
      await invoices.finalizeInvoice(id, { auto_advance: false }, once('issue'));
      return { id };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const left = await find();
      if (left && left.status !== 'draft') return { id: left.id };
      if (left) await invoices.del(left.id).catch(ifMissing);
      return { refused: error.message };
    }
  });
}

export interface FoundInvoice extends Bill {
  number: string;
  /** Stripe's page for it, with its PDF and receipt. The address expires, and each copy brings a new one. */
  url: string | null;
  paidAt: Date | null;
  payments: FoundPayment[];
}

/** It needs no customer, so it works after theirs is deleted. Undefined if Stripe has no such invoice. */
export function readInvoice(connection: StripeConnection, id: string): Promise<FoundInvoice | undefined> {
  return connection.use(async (stripe) => {
    const invoice = await stripe.invoices.retrieve(id, { expand: ['payments'] }).catch(ifMissing);
    if (!invoice) return undefined;
    const charges = [];
    for (const { payment, amount_paid } of invoice.payments?.data ?? [])
      if (payment.payment_intent && amount_paid)
        charges.push(...(await stripe.charges.list({ payment_intent: idOf(payment.payment_intent) })).data);
    const payments = await paymentsOn(stripe, '', [invoice], charges);

    const { status, number, hosted_invoice_url, amount_due, status_transitions } = invoice;
    const taken = payments.reduce((sum, { amount }) => sum + amount, 0);
    return {
      // One that is written off as uncollectible can still be paid, and then counts again.
      status: status === 'open' ? 'open' : status === 'paid' ? 'paid' : 'void',
      number: number ?? '',
      url: hosted_invoice_url ?? null,
      paidAt: status_transitions.paid_at ? moment(status_transitions.paid_at) : null,
      paidOutside: status === 'paid' ? Math.max(0, amount_due - taken) : 0,
      payments: payments.map((payment) => ({ ...payment, subscriptionId: null })),
    };
  });
}

export function voidInvoice(connection: StripeConnection, id: string): Promise<void> {
  return connection.use(async ({ invoices }) => {
    await invoices.voidInvoice(id).catch(async (error: unknown) => {
      if (!isRefusal(error)) throw error;
      const { status } = await invoices.retrieve(id);
      if (status === 'void') return;
      throw new ApiError(
        'conflict',
        status === 'paid'
          ? 'This invoice has been paid. Refund it from Payments instead.'
          : `Stripe refused to void it: ${error.message}`,
      );
    });
  });
}
