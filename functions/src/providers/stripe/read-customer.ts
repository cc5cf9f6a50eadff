import type Stripe from 'stripe';
import type { Payment } from '#domain/billing/payments.ts';
import type { Subscription } from '#domain/billing/subscription.ts';
import { ifMissing, type StripeConnection } from './connection.ts';
import { idOf, planOfProduct } from './names.ts';

export interface CustomerState {
  subscriptions: Subscription[];
  payments: (Payment & { id: string })[];
}

export async function customerExists(connection: StripeConnection, id: string): Promise<boolean> {
  const customer = await connection.use(({ customers }) => customers.retrieve(id).catch(ifMissing));
  return Boolean(customer && !customer.deleted);
}

/** A customer's memberships and the money paid for them, as they stand. Other products are left out. */
export function readCustomer(connection: StripeConnection, customer: string): Promise<CustomerState> {
  const [page, all] = [{ customer, limit: 100 }, { limit: 10_000 }];
  return connection.use(async (stripe) => {
    // In this order, so that each list is at least as new as the one that refers to it.
    const theirs = await stripe.subscriptions.list({ ...page, status: 'all' }).autoPagingToArray(all);
    const invoices = await stripe.invoices
      .list({ ...page, expand: ['data.payments'] })
      .autoPagingToArray(all);
    const charges = await stripe.charges.list(page).autoPagingToArray(all);

    const invoicesOf = (id: string): Stripe.Invoice[] =>
      invoices.filter(({ parent }) => idOf(parent?.subscription_details?.subscription ?? '') === id);
    const subscriptions = theirs.flatMap((one) => readSubscription(one, invoicesOf(one.id)) ?? []);
    const payments = subscriptions.flatMap(({ id }) =>
      invoicesOf(id).flatMap((invoice) => readPayments(id, invoice, charges)),
    );
    return { subscriptions, payments };
  });
}

const STATES: Record<string, Subscription['state']> = {
  trialing: 'trialing',
  active: 'active',
  past_due: 'past_due',
  canceled: 'canceled',
};

function moment(seconds: number): Date {
  return new Date(seconds * 1000);
}

function readSubscription(
  subscription: Stripe.Subscription,
  invoices: Stripe.Invoice[],
): Subscription | undefined {
  const { id, status, items, trial_end, cancel_at, cancel_at_period_end } = subscription;
  const item = items.data.find(({ price }) => planOfProduct(idOf(price.product)));
  const plan = item && planOfProduct(idOf(item.price.product));
  // An incomplete subscription is one whose first payment never went through.
  if (!plan || status.startsWith('incomplete')) return undefined;

  const periodEndsAt = moment(item.current_period_end);
  const owed = invoices.filter((invoice) => invoice.status === 'open').map(({ created }) => created);
  return {
    id,
    plan,
    interval: item.price.recurring?.interval === 'year' ? 'year' : 'month',
    amount: item.price.unit_amount ?? 0,
    // `unpaid`, `paused`, and any status that Stripe adds later.
    state: STATES[status] ?? 'suspended',
    startedAt: moment(subscription.created),
    trialEndsAt: trial_end ? moment(trial_end) : null,
    periodEndsAt,
    cancelsAt: cancel_at ? moment(cancel_at) : cancel_at_period_end ? periodEndsAt : null,
    owedSince:
      status === 'past_due'
        ? moment(Math.min(...(owed.length > 0 ? owed : [item.current_period_start])))
        : null,
  };
}

function readPayments(
  subscriptionId: string,
  invoice: Stripe.Invoice,
  charges: Stripe.Charge[],
): CustomerState['payments'] {
  return (invoice.payments?.data ?? []).flatMap(
    ({ payment, amount_paid, status_transitions: { paid_at } }) => {
      if (!payment.payment_intent || !amount_paid || !paid_at) return [];
      const id = idOf(payment.payment_intent);
      const charge = charges.find(({ paid, payment_intent }) => paid && idOf(payment_intent ?? '') === id);
      return {
        id,
        subscriptionId,
        amount: amount_paid,
        refunded: charge?.amount_refunded ?? 0,
        paidAt: moment(paid_at),
      };
    },
  );
}
