import { html } from 'hono/html';
import { formatPence } from '#domain/billing/money.ts';
import { formatDay } from '#domain/time/format.ts';
import { plainPage, type Markup } from '../plain-page.ts';
import { CARDS, find, type Price, type Session, type State, type Subscription } from './state.ts';

const day = (seconds: number): string => formatDay(new Date(seconds * 1000));

function describe({ products }: State, { product, unit_amount, recurring }: Price): string {
  return `${find(products, product).name}, ${formatPence(unit_amount)} a ${recurring.interval}`;
}

function standing({ status, cancel_at, current_period_end }: Subscription): string {
  if (status === 'past_due') return 'The last payment failed';
  if (status === 'canceled') return 'Ended';
  return cancel_at ? `Ends on ${day(cancel_at)}` : `Next payment on ${day(current_period_end)}`;
}

export function page(title: string, problem: string | undefined, content: Markup): Markup {
  return plainPage(
    title,
    html`<p>A local stand-in for Stripe. No money moves.</p>
      ${problem && html`<p role="alert">${problem}</p>`} ${content}`,
  );
}

function choose(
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
  const { status, price, trial_end, automatic_tax, cancel_url } = session;
  const form = html`<p>
      ${trial_end ? `Nothing to pay until ${day(trial_end)}.` : `${formatPence(price.unit_amount)} to pay today.`}
      ${automatic_tax.enabled && 'The price includes any VAT.'}
    </p>
    ${choose('card', 'Test card', Object.entries(CARDS), 'good', 'Subscribe')}`;
  return html`<section>
      <h2>${describe(state, price)}</h2>
      ${status === 'open' ? form : html`<p>This checkout has been paid or has expired.</p>`}
    </section>
    <p><a href="${cancel_url}">Back to the site</a></p>`;
}

function subscriptionView(state: State, subscription: Subscription): Markup {
  const prices = state.portals
    .flatMap((portal) => portal.prices)
    .map((id): [string, string] => [id, describe(state, find(state.prices, id))]);
  const [renews, label] = subscription.cancel_at
    ? ['yes', 'Keep subscription']
    : ['no', 'Cancel subscription'];
  return html`<section>
    <h2>${describe(state, subscription.price)}</h2>
    <p>${standing(subscription)}.</p>
    <form method="post"><button name="renews" value="${renews}">${label}</button></form>
    ${subscription.status !== 'past_due' && choose('price', 'Plan', prices, subscription.price.id, 'Change plan')}
  </section>`;
}

export function portalView(
  state: State,
  { customer, return_url }: State['visits'][number],
  subscription?: Subscription,
): Markup {
  const invoices = state.invoices.filter((invoice) => invoice.customer === customer).reverse();
  return html`<p><a href="${return_url}">Back to the site</a></p>
    ${subscription && subscriptionView(state, subscription)}
    <section>
      <h2>Payment method</h2>
      ${choose('card', 'Test card', Object.entries(CARDS), find(state.customers, customer).card, 'Update card')}
    </section>
    <section>
      <h2>Invoices</h2>
      <ul>
        ${invoices.map(({ created, total, status, payment }) => html`<li>${day(created)}: ${formatPence(total)}, ${payment?.amount_refunded ? 'refunded' : status}</li>`)}
      </ul>
    </section>`;
}

export function overview(state: State): Markup {
  const rows = state.subscriptions.toReversed().map((subscription) => {
    const email =
      state.customers.find(({ id }) => id === subscription.customer)?.email || 'A deleted customer';
    return html`<li>${email}: ${describe(state, subscription.price)}. ${standing(subscription)}.</li>`;
  });
  return html`<section>
    <h2>Subscriptions</h2>
    <p>
      Move the local clock on to renew them. The card that a member chose decides whether a renewal is paid.
    </p>
    <ul>
      ${rows}
    </ul>
  </section>`;
}
