import { Temporal } from 'temporal-polyfill';
import { discountFrom } from './coupons.ts';
import { owedOn, periodCharge, raise, settle } from './invoices.ts';
import {
  emit,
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

const HOURS = 60 * 60;
/** How long Stripe keeps trying a failed payment before it cancels. */
const RETRIES_LAST = 21 * 24 * HOURS;
const PENDING_UPDATE_LASTS = 23 * HOURS;

function declined(): Refusal {
  return new Refusal(402, 'Your card was declined.', 'card_declined');
}

const inUtc = (seconds: number): Temporal.ZonedDateTime =>
  Temporal.Instant.fromEpochMilliseconds(seconds * 1000).toZonedDateTimeISO('UTC');

/** After a short month, it goes back to the day of the month on which billing began. */
function periodFrom(
  start: number,
  { recurring: { interval, interval_count = 1 } }: Price,
  began = start,
): Pick<Subscription, 'current_period_start' | 'current_period_end'> {
  const [from, { day }] = [inUtc(start), inUtc(began)];
  const next = from.add({ [`${interval}s`]: interval_count });
  const end =
    interval === 'month' && from.day === Math.min(day, from.daysInMonth) ? next.with({ day }) : next;
  return { current_period_start: start, current_period_end: end.epochMilliseconds / 1000 };
}

export function update(ledger: Ledger, subscription: Subscription, changes: Partial<Subscription>): void {
  Object.assign(subscription, changes);
  emit(
    ledger,
    `customer.subscription.${subscription.status === 'canceled' ? 'deleted' : 'updated'}`,
    subscription,
  );
}

/** Like Stripe, it does not mind if the customer already has a subscription. */
export function subscribe(
  ledger: Ledger,
  {
    customer,
    price,
    trial_end,
    coupon,
    metadata,
  }: Pick<Session, 'customer' | 'price' | 'trial_end' | 'coupon' | 'metadata'>,
  at: number,
): Subscription {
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
    ...(coupon && { discount: discountFrom(coupon, at) }),
    ...(metadata && { metadata }),
    ...period,
  };
  ledger.state.subscriptions.push(subscription);
  emit(ledger, 'customer.subscription.created', subscription);
  settle(
    ledger,
    raise(ledger, subscription, trial_end ? { total: 0 } : periodCharge(subscription, at), at),
    at,
  );
  return subscription;
}

export function payCheckout(ledger: Ledger, session: Session, card: Card, at = ledger.now()): void {
  if (session.status !== 'open') throw new Refusal(400, 'This checkout has been paid or has expired.');
  if (card === 'declined') throw declined();
  find(ledger.state.customers, session.customer).card = card;
  session.status = 'complete';
  emit(ledger, 'checkout.session.completed', session);
  subscribe(ledger, session, at);
}

/** A card that works also pays whatever Stripe is still trying to collect. */
export function changeCard(ledger: Ledger, customer: string, card: Card): void {
  if (card === 'declined') throw declined();
  find(ledger.state.customers, customer).card = card;
  if (card === 'lapsing') return;
  for (const subscription of ledger.state.subscriptions) {
    if (subscription.customer !== customer || subscription.status !== 'past_due') continue;
    for (const invoice of owedOn(ledger, subscription))
      if (invoice.auto_advance !== false) payInvoice(ledger, invoice);
  }
}

/** An invoice has stopped being owed, which may put its subscription back in good order. */
function afterClosing(ledger: Ledger, { id, subscription: subscriptionId, status }: Invoice): void {
  if (!subscriptionId) return;
  const subscription = find(ledger.state.subscriptions, subscriptionId);
  const pending = subscription.pending_update;
  if (pending?.invoice === id) {
    subscription.pending_update = null;
    if (status === 'paid') applyPrice(ledger, subscription, pending.price);
  }
  if (subscription.status === 'past_due' && owedOn(ledger, subscription).length === 0)
    update(ledger, subscription, { status: 'active' });
}

export function payInvoice(ledger: Ledger, invoice: Invoice): void {
  if (invoice.status !== 'open') throw new Refusal(400, 'This invoice has been paid or withdrawn.');
  settle(ledger, invoice, ledger.now());
  afterClosing(ledger, invoice);
}

export function voidInvoice(ledger: Ledger, invoice: Invoice): void {
  if (invoice.status !== 'open') throw new Refusal(400, 'You can only pass in open invoices.');
  invoice.status = 'void';
  afterClosing(ledger, invoice);
}

function dropPendingUpdate(ledger: Ledger, { pending_update }: Subscription): void {
  if (pending_update) voidInvoice(ledger, find(ledger.state.invoices, pending_update.invoice));
}

function applyPrice(ledger: Ledger, subscription: Subscription, price: Price): void {
  const restarts =
    subscription.status !== 'trialing' && price.recurring.interval !== subscription.price.recurring.interval;
  update(ledger, subscription, { price, quantity: 1, ...(restarts && periodFrom(ledger.now(), price)) });
}

/**
 * Charges the difference for the rest of the period. Stripe would also keep a credit for a cheaper price.
 * Away from the portal nobody is there to pass 3-D Secure, so the change then waits for its invoice to be paid.
 */
export function changePrice(
  ledger: Ledger,
  subscription: Subscription,
  price: Price,
  by: 'portal' | 'api',
): void {
  dropPendingUpdate(ledger, subscription);
  const { current_period_start: start, current_period_end: end, price: before, status } = subscription;
  const now = ledger.now();
  const left = (end - now) / (end - start);
  const samePeriod = price.recurring.interval === before.recurring.interval;
  const total = Math.round(price.unit_amount * (samePeriod ? left : 1) - before.unit_amount * left);
  if (status === 'trialing' || total <= 0) return applyPrice(ledger, subscription, price);

  const { card } = find(ledger.state.customers, subscription.customer);
  if (by === 'portal' && card === 'lapsing') throw declined();
  const invoice = raise(ledger, subscription, { total, proration: true }, now);
  subscription.pending_update = {
    price,
    invoice: invoice.id,
    expires_at: Math.min(end, now + PENDING_UPDATE_LASTS),
  };
  if (subscription.pause_collection) {
    voidInvoice(ledger, invoice);
    applyPrice(ledger, subscription, price);
  } else if (by === 'portal' || card === 'good') payInvoice(ledger, invoice);
}

/** The portal sets `cancel_at`, and leaves `cancel_at_period_end` false. */
export function setRenewal(ledger: Ledger, subscription: Subscription, renews: boolean): void {
  const [cancel_at, canceled_at] = renews ? [null, null] : [subscription.current_period_end, ledger.now()];
  if (renews) delete subscription.cancellation_details;
  update(ledger, subscription, { cancel_at, canceled_at });
}

export function cancel(ledger: Ledger, subscription: Subscription): void {
  if (subscription.status !== 'canceled') update(ledger, subscription, { status: 'canceled' });
}

/** Begins a period and bills it. While collection is paused the invoice is voided, and the status stays `active`. */
export function startPeriod(ledger: Ledger, subscription: Subscription, at: number): void {
  if ((subscription.discount?.end ?? Infinity) <= at) delete subscription.discount;
  const invoice = raise(ledger, subscription, periodCharge(subscription, at), at);
  const fails = invoice.total > 0 && find(ledger.state.customers, subscription.customer).card === 'lapsing';
  if (subscription.pause_collection) invoice.status = 'void';
  else if (fails) emit(ledger, 'invoice.payment_failed', invoice);
  else settle(ledger, invoice, at);
  const status = invoice.status === 'open' ? 'past_due' : 'active';
  update(ledger, subscription, {
    status,
    ...periodFrom(at, subscription.price, subscription.trial_end ?? subscription.created),
  });
}

/** Does what Stripe would have done by now: expiries, renewals, failed payments and cancellations. */
export function catchUp(ledger: Ledger): void {
  const { sessions, sales, subscriptions } = ledger.state;
  const now = ledger.now();
  for (const session of [...sessions, ...sales])
    if (session.status === 'open' && session.expires_at <= now) session.status = 'expired';

  for (const subscription of subscriptions) {
    if ((subscription.pending_update?.expires_at ?? Infinity) <= now) dropPendingUpdate(ledger, subscription);
    while (['trialing', 'active'].includes(subscription.status) && subscription.current_period_end <= now) {
      if ((subscription.cancel_at ?? Infinity) <= subscription.current_period_end)
        cancel(ledger, subscription);
      else startPeriod(ledger, subscription, subscription.current_period_end);
    }
    if (subscription.status === 'past_due' && subscription.current_period_start + RETRIES_LAST <= now)
      cancel(ledger, subscription);
  }
}
