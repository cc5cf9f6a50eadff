import { Hono } from 'hono';
import { html } from 'hono/html';
import * as z from 'zod';
import { formatMoney } from '#domain/money/money.ts';
import type { Markup } from '../plain-page.ts';
import { update } from './billing.ts';
import { dispute } from './disputes.ts';
import { billSections } from './invoicing-pages.ts';
import { addOlderCustomer } from './older-customer.ts';
import { find, type Invoice, type Ledger, type State, type Subscription } from './state.ts';
import { day, describe, page, standing } from './views.ts';
import { parameters } from './wire.ts';

function paymentRow({ id, created, total, currency, payment }: Invoice): Markup {
  const status = payment?.dispute?.status;
  const button = (value: string, label: string): Markup =>
    html`<button name="status" value="${value}">${label}</button>`;
  return html`<li>
    <form method="post" action="/dashboard/invoices/${id}">
      ${day(created)}: ${formatMoney(total, currency)} ${status && `(dispute: ${status.replace('_', ' ')})`}
      ${!status && button('needs_response', 'Dispute')}
      ${status === 'needs_response' && [button('won', 'Win'), button('lost', 'Lose')]}
    </form>
  </li>`;
}

function subscriptionSection(state: State, subscription: Subscription): Markup {
  const { id, customer, price, quantity = 1, discount } = subscription;
  const paid = state.invoices.filter((invoice) => invoice.subscription === id && invoice.payment);
  return html`<section>
    <h2>${state.customers.find((one) => one.id === customer)?.email || 'A deleted customer'}</h2>
    <p>${describe(state, price)}. ${standing(subscription)}. Customer ${customer}</p>
    <form method="post" action="/dashboard/subscriptions/${id}">
      <label>Quantity <input type="number" name="quantity" min="1" value="${quantity}" required /></label>
      <label
        >% off
        <input
          type="number"
          name="percent_off"
          min="0"
          max="100"
          value="${discount?.percent_off ?? 0}"
          required
      /></label>
      <button>Save</button>
    </form>
    <ul>
      ${paid.map(paymentRow)}
    </ul>
  </section>`;
}

function overview(state: State): Markup {
  return html`<section>
      <p>
        Move the local clock on to renew subscriptions. The card that a member chose decides whether a renewal
        is paid.
      </p>
      <form method="post" action="/dashboard/customers">
        <label>Email <input type="email" name="email" required /></label>
        <button>Add a customer on an older price</button>
      </form>
    </section>
    ${billSections(state, paymentRow)}
    ${state.subscriptions.toReversed().map((subscription) => subscriptionSection(state, subscription))}`;
}

/** What the owner, or a cardholder's bank, can do at Stripe. */
export function dashboard(ledger: Ledger): Hono {
  const { state } = ledger;
  return new Hono()
    .get('/', (context) => context.html(page('Stripe stand-in', undefined, overview(state))))
    .post('/dashboard/customers', async ({ req, redirect }) => {
      addOlderCustomer(ledger, (await parameters(req, { email: z.string() })).email);
      return redirect('/', 303);
    })
    .post('/dashboard/subscriptions/:id', async ({ req, redirect }) => {
      const number = z.coerce.number().int();
      const { quantity, percent_off } = await parameters(req, {
        quantity: number.min(1),
        percent_off: number.min(0).max(100),
      });
      const discount = percent_off ? { percent_off, end: null } : undefined;
      update(ledger, find(state.subscriptions, req.param('id')), { quantity, discount });
      return redirect('/', 303);
    })
    .post('/dashboard/invoices/:id', async ({ req, redirect }) => {
      const { status } = await parameters(req, { status: z.enum(['needs_response', 'won', 'lost']) });
      dispute(ledger, find(state.invoices, req.param('id')), status);
      return redirect('/', 303);
    });
}
