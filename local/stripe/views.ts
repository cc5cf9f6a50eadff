import { html } from 'hono/html';
import { formatRate } from '#domain/members/billing/rate.ts';
import { REASONS } from '#domain/members/billing/reasons.ts';
import { formatMoney } from '#domain/money/money.ts';
import { formatDay } from '#domain/time/format.ts';
import { plainPage, type Markup } from '../plain-page.ts';
import {
  CARDS,
  find,
  type Invoice,
  type Price,
  type Session,
  type State,
  type Subscription,
} from './state.ts';

export const day = (seconds: number): string => formatDay(new Date(seconds * 1000));

export function describe({ products }: State, { product, unit_amount, currency, recurring }: Price): string {
  const { interval, interval_count: intervalCount = 1 } = recurring;
  return `${find(products, product).name}, ${formatRate({ amount: unit_amount, currency, interval, intervalCount })}`;
}

export function standing({ status, cancel_at, current_period_end, pause_collection }: Subscription): string {
  if (status === 'past_due') return 'The last payment failed';
  if (status === 'canceled') return 'Ended';
  if (pause_collection) return 'Collection is paused';
  return cancel_at ? `Ends on ${day(cancel_at)}` : `Next payment on ${day(current_period_end)}`;
}

export function page(title: string, problem: string | undefined, content: Markup): Markup {
  return plainPage(
    title,
    html`<p>A local stand-in for Stripe. No money moves.</p>
      ${problem && html`<p role="alert">${problem}</p>`} ${content}`,
  );
}

export function choose(
  name: string,
  legend: string,
  options: [string, string][],
  chosen: string,
  button: string,
): Markup {
  return html`<form method="post">
    <fieldset>
      <legend>${legend}</legend>
      ${options.map(([value, label]) => html`<label><input type="radio" name="${name}" value="${value}" required ${value === chosen && 'checked'} /> ${label}</label>`)}
    </fieldset>
    <button>${button}</button>
  </form>`;
}

export function checkoutView(state: State, session: Session): Markup {
  const { status, price, trial_end, automatic_tax, cancel_url, coupon } = session;
  const first = formatMoney(Math.max(0, price.unit_amount - (coupon?.amount_off ?? 0)), price.currency);
  const form = html`<p>
      ${trial_end ? `Nothing to pay until ${day(trial_end)}.` : `${first} to pay today.`}
      ${coupon && `With ${coupon.name}, the first payment is ${first}.`}
      ${automatic_tax.enabled && 'The price includes any tax.'}
    </p>
    ${choose('card', 'Test card', Object.entries(CARDS), 'good', 'Subscribe')}`;
  return html`<section>
      <h2>${describe(state, price)}</h2>
      ${status === 'open' ? form : html`<p>This checkout has been paid or has expired.</p>`}
    </section>
    <p><a href="${cancel_url}">Back to the site</a></p>`;
}

export function pricesIn({ portals }: State, { configuration }: State['visits'][number]): string[] {
  return portals.find(({ id }) => id === configuration)?.prices ?? [];
}

function subscriptionView(state: State, subscription: Subscription, offered: string[]): Markup {
  const prices = offered.map((id): [string, string] => [id, describe(state, find(state.prices, id))]);
  const [renews, label] = subscription.cancel_at
    ? ['yes', 'Keep subscription']
    : ['no', 'Cancel subscription'];
  return html`<section>
    <h2>${describe(state, subscription.price)}</h2>
    <p>${standing(subscription)}.</p>
    <form method="post"><button name="renews" value="${renews}">${label}</button></form>
    ${subscription.cancel_at && !subscription.cancellation_details && choose('feedback', 'Why are you leaving? (optional)', Object.entries(REASONS), '', 'Send')}
    ${prices.length > 0 && subscription.status !== 'past_due' && choose('price', 'Plan', prices, subscription.price.id, 'Change plan')}
  </section>`;
}

export function portalView(
  state: State,
  visit: State['visits'][number],
  subscription?: Subscription,
): Markup {
  const { customer, return_url } = visit;
  const invoices = state.invoices.filter((invoice) => invoice.customer === customer).reverse();
  return html`<p><a href="${return_url}">Back to the site</a></p>
    ${subscription && subscriptionView(state, subscription, pricesIn(state, visit))}
    <section>
      <h2>Payment method</h2>
      ${choose('card', 'Test card', Object.entries(CARDS), find(state.customers, customer).card, 'Update card')}
    </section>
    <section>
      <h2>Invoices</h2>
      <ul>
        ${invoices.map(({ created, total, currency, status, payment }) => html`<li>${day(created)}: ${formatMoney(total, currency)}, ${payment?.amount_refunded ? 'refunded' : status}</li>`)}
      </ul>
    </section>`;
}

/** Like Stripe's, it has no way back to the site. */
export function invoiceView({ total, currency, status }: Invoice): Markup {
  const form = html`<form method="post"><button>Pass 3-D Secure and pay</button></form>`;
  return html`<section>
    <h2>${formatMoney(total, currency)}</h2>
    ${status === 'open' ? form : html`<p>This invoice is ${status}.</p>`}
  </section>`;
}
