import { Hono } from 'hono';
import { html } from 'hono/html';
import * as z from 'zod';
import { changeCard, changePrice, payCheckout, payInvoice, setRenewal, update } from './billing.ts';
import { CARDS, find, Refusal, type Card, type Ledger, type Subscription } from './state.ts';
import { checkoutView, invoiceView, page, portalView, pricesIn } from './views.ts';
import { parameters } from './wire.ts';

const card = z.enum(Object.keys(CARDS) as Card[]);

/** Gives the message of a refusal, such as a declined card, for the page to show. */
export function problemWith(action: () => void): string | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** What a member sees at Stripe: Checkout, an invoice and the customer portal. */
export function pages(ledger: Ledger): Hono {
  const { state } = ledger;
  const liveFor = (id: string): Subscription | undefined =>
    state.subscriptions.find(({ customer, status }) => customer === id && status !== 'canceled');

  return new Hono()
    .onError((error, context) => context.html(page('Not available', error.message, html``), 404))
    .on(['GET', 'POST'], '/invoice/:id', (context) => {
      const invoice = find(state.invoices, context.req.param('id'));
      const problem =
        context.req.method === 'POST' ? problemWith(() => payInvoice(ledger, invoice)) : undefined;
      return context.html(page('Invoice', problem, invoiceView(invoice)));
    })
    .on(['GET', 'POST'], '/checkout/:id', async (context) => {
      const session = find(state.sessions, context.req.param('id'));
      const form = await parameters(context.req, { card: card.optional() });
      const chosen = context.req.method === 'POST' ? form.card : undefined;
      const problem = chosen && problemWith(() => payCheckout(ledger, session, chosen));
      if (chosen && !problem) return context.redirect(session.success_url, 303);
      return context.html(page('Checkout', problem, checkoutView(state, session)));
    })
    .on(['GET', 'POST'], '/portal/:id', async (context) => {
      const visit = find(state.visits, context.req.param('id'));
      const subscription = liveFor(visit.customer);
      const form = await parameters(context.req, {
        card: card.optional(),
        price: z.string().optional(),
        renews: z.stringbool().optional(),
        feedback: z.string().optional(),
        comment: z.string().optional(),
      });
      const problem = problemWith(() => {
        if (context.req.method === 'GET') return;
        if (form.card) changeCard(ledger, visit.customer, form.card);
        if (form.price && pricesIn(state, visit).length === 0)
          throw new Refusal(400, 'This portal cannot change a plan.');
        if (subscription && form.price)
          changePrice(ledger, subscription, find(state.prices, form.price), 'portal');
        if (subscription && form.renews !== undefined) setRenewal(ledger, subscription, form.renews);
        if (subscription?.cancel_at && form.feedback)
          update(ledger, subscription, {
            cancellation_details: { feedback: form.feedback, comment: form.comment ?? null },
          });
      });
      return context.html(page('Billing portal', problem, portalView(state, visit, subscription)));
    });
}
