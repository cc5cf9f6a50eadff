import { Hono } from 'hono';
import { html } from 'hono/html';
import * as z from 'zod';
import { formatMoney } from '#domain/money/money.ts';
import type { Markup } from '../plain-page.ts';
import { settle } from './invoices.ts';
import { CARDS, emit, find, Refusal, type Invoice, type Ledger, type State } from './state.ts';
import { day, page } from './views.ts';
import { parameters } from './wire.ts';

const MARKS = { paid: 'Mark as paid outside Stripe', uncollectible: 'Write off', void: 'Void' };
const EVENTS = {
  paid: 'invoice.paid',
  uncollectible: 'invoice.marked_uncollectible',
  void: 'invoice.voided',
};

const isPayable = ({ status }: Invoice): boolean => status === 'open' || status === 'uncollectible';

/** What the owner can do to an unpaid invoice at Stripe. No charge is made for one that is marked as paid. */
export function markInvoice(ledger: Ledger, invoice: Invoice, status: keyof typeof MARKS): void {
  if (!isPayable(invoice)) throw new Refusal(400, 'You can only pass in open invoices.');
  Object.assign(invoice, { status }, status === 'paid' && { paid_outside_at: ledger.now() });
  emit(ledger, EVENTS[status], invoice);
}

function billView(invoice: Invoice): Markup {
  const { customer_name, description, total, currency, due_date = 0, status } = invoice;
  const form = html`<form method="post">
    <fieldset>
      <legend>Test card</legend>
      <label><input type="radio" name="card" value="good" checked /> ${CARDS.good}</label>
      <label><input type="radio" name="card" value="declined" /> ${CARDS.declined}</label>
    </fieldset>
    <button>Pay</button>
  </form>`;
  return html`<section>
    <h2>${formatMoney(total, currency)}, due on ${day(due_date)}</h2>
    <ul>
      <li>To ${customer_name}</li>
      <li>${description}</li>
      ${invoice.customer_tax_ids?.map(({ value }) => html`<li>Tax ID: ${value}</li>`)}
      ${invoice.custom_fields?.map(({ name, value }) => html`<li>${name}: ${value}</li>`)}
    </ul>
    ${isPayable(invoice) ? form : html`<p>This invoice is ${status}.</p>`}
  </section>`;
}

/** For the stand-in's dashboard, which gives `paymentRow` for one that was paid by card. */
export function billSections({ invoices }: State, paymentRow: (invoice: Invoice) => Markup): Markup[] {
  return invoices
    .filter(({ number }) => number)
    .toReversed()
    .map(
      (invoice) =>
        html`<section>
          <h2>${invoice.customer_name}</h2>
          <p><a href="/bill/${invoice.id}">Invoice ${invoice.number}</a> is ${invoice.status}.</p>
          <form method="post" action="/dashboard/bills/${invoice.id}">
            ${isPayable(invoice) && Object.entries(MARKS).map(([value, label]) => html`<button name="status" value="${value}">${label}</button>`)}
          </form>
          <ul>
            ${invoice.payment && paymentRow(invoice)}
          </ul>
        </section>`,
    );
}

/** The page at which a company reads and pays an invoice, and the owner's buttons for it. */
export function invoicingPages(ledger: Ledger): Hono {
  const { state } = ledger;
  return new Hono()
    .on(['GET', 'POST'], '/bill/:id', async (context) => {
      const invoice = find(state.invoices, context.req.param('id'));
      const form = await parameters(context.req, { card: z.enum(['good', 'declined']).optional() });
      const card = context.req.method === 'POST' && isPayable(invoice) && form.card;
      if (card === 'good') settle(ledger, invoice, ledger.now());
      const problem = card === 'declined' ? 'Your card was declined.' : undefined;
      return context.html(page(`Invoice ${invoice.number}`, problem, billView(invoice)));
    })
    .post('/dashboard/bills/:id', async ({ req, redirect }) => {
      const { status } = await parameters(req, { status: z.enum(['paid', 'uncollectible', 'void']) });
      markInvoice(ledger, find(state.invoices, req.param('id')), status);
      return redirect('/', 303);
    });
}
