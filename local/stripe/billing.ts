import { Temporal } from 'temporal-polyfill';
import {
  find,
  newId,
  Refusal,
  type Card,
  type Invoice,
  type Ledger,
  type Price,
  type Session,
  type Subscription,
} from './state.ts';

/** How long Stripe keeps trying a failed payment before it cancels. */
const RETRIES_LAST = 21 * 24 * 60 * 60;

export function emit(
  { state }: Ledger,
  type: string,
  { id, customer }: { id: string; customer: string },
): void {
  state.events.push({ id: newId('evt'), type, data: { object: { id, customer } } });
}

function declined(): Refusal {
  return new Refusal(402, 'Your card was declined.', 'card_declined');
}

function periodFrom(
  start: number,
  { recurring: { interval } }: Price,
): Pick<Subscription, 'current_period_start' | 'current_period_end'> {
  const end = Temporal.Instant.fromEpochMilliseconds(start * 1000)
    .toZonedDateTimeISO('UTC')
    .add({ [`${interval}s`]: 1 });
  return { current_period_start: start, current_period_end: end.epochMilliseconds / 1000 };
}

function raise(ledger: Ledger, { id, customer }: Subscription, total: number, created: number): Invoice {
  const invoice: Invoice = { id: newId('in'), customer, subscription: id, created, total, status: 'open' };
  ledger.state.invoices.push(invoice);
  return invoice;
}

function settle(ledger: Ledger, invoice: Invoice, at: number): void {
  invoice.status = 'paid';
  if (invoice.total > 0) invoice.payment = { payment_intent: newId('pi'), paid_at: at, amount_refunded: 0 };
  emit(ledger, 'invoice.paid', invoice);
}

function update(ledger: Ledger, subscription: Subscription, changes: Partial<Subscription>): void {
  Object.assign(subscription, changes);
  emit(
    ledger,
    `customer.subscription.${subscription.status === 'canceled' ? 'deleted' : 'updated'}`,
    subscription,
  );
}

function owedOn({ state }: Ledger, { id }: Subscription): Invoice[] {
  return state.invoices.filter(({ subscription, status }) => subscription === id && status === 'open');
}

/** Like Stripe, it does not mind if the customer already has a subscription. */
export function payCheckout(ledger: Ledger, session: Session, card: Card, at = ledger.now()): void {
  const { customer, price, trial_end } = session;
  if (session.status !== 'open') throw new Refusal(400, 'This checkout has been paid or has expired.');
  if (card === 'declined') throw declined();
  find(ledger.state.customers, customer).card = card;
  session.status = 'complete';

  const period = trial_end
    ? { current_period_start: at, current_period_end: trial_end }
    : periodFrom(at, price);
  const status = trial_end ? 'trialing' : 'active';
  const subscription = {
    id: newId('sub'),
    customer,
    status,
    created: at,
    trial_end,
    cancel_at: null,
    price,
    ...period,
  };
  ledger.state.subscriptions.push(subscription);
  emit(ledger, 'checkout.session.completed', session);
  emit(ledger, 'customer.subscription.created', subscription);
  settle(ledger, raise(ledger, subscription, trial_end ? 0 : price.unit_amount, at), at);
}

/** A good card also pays whatever is owed. */
export function changeCard(ledger: Ledger, customer: string, card: Card): void {
  if (card === 'declined') throw declined();
  find(ledger.state.customers, customer).card = card;
  if (card !== 'good') return;
  for (const subscription of ledger.state.subscriptions) {
    if (subscription.customer !== customer || subscription.status !== 'past_due') continue;
    for (const invoice of owedOn(ledger, subscription)) settle(ledger, invoice, ledger.now());
    update(ledger, subscription, { status: 'active' });
  }
}

/** Charges the difference for the rest of the period. Stripe would also keep a credit for a cheaper price. */
export function changePrice(ledger: Ledger, subscription: Subscription, price: Price): void {
  if (subscription.status === 'trialing') return update(ledger, subscription, { price });
  const { current_period_start: start, current_period_end: end, price: before } = subscription;
  const left = (end - ledger.now()) / (end - start);
  const samePeriod = price.recurring.interval === before.recurring.interval;
  const due = Math.round(price.unit_amount * (samePeriod ? left : 1) - before.unit_amount * left);
  if (due > 0 && find(ledger.state.customers, subscription.customer).card !== 'good') throw declined();
  if (due > 0) settle(ledger, raise(ledger, subscription, due, ledger.now()), ledger.now());
  update(ledger, subscription, { price, ...(!samePeriod && periodFrom(ledger.now(), price)) });
}

/** The portal sets `cancel_at`, and leaves `cancel_at_period_end` false. */
export function setRenewal(ledger: Ledger, subscription: Subscription, renews: boolean): void {
  update(ledger, subscription, { cancel_at: renews ? null : subscription.current_period_end });
}

export function cancel(ledger: Ledger, subscription: Subscription): void {
  if (subscription.status !== 'canceled') update(ledger, subscription, { status: 'canceled' });
}

/** Does what Stripe would have done by now: expiries, renewals, failed payments and cancellations. */
export function catchUp(ledger: Ledger): void {
  const { sessions, subscriptions, customers } = ledger.state;
  const now = ledger.now();
  for (const session of sessions)
    if (session.status === 'open' && session.expires_at <= now) session.status = 'expired';

  for (const subscription of subscriptions) {
    while (['trialing', 'active'].includes(subscription.status) && subscription.current_period_end <= now) {
      const { current_period_end: at, cancel_at, customer, price } = subscription;
      if (cancel_at) {
        cancel(ledger, subscription);
        break;
      }
      const invoice = raise(ledger, subscription, price.unit_amount, at);
      const pays = find(customers, customer).card === 'good';
      if (pays) settle(ledger, invoice, at);
      else emit(ledger, 'invoice.payment_failed', invoice);
      update(ledger, subscription, { status: pays ? 'active' : 'past_due', ...periodFrom(at, price) });
    }
    if (subscription.status === 'past_due' && subscription.current_period_start + RETRIES_LAST <= now)
      cancel(ledger, subscription);
  }
}
