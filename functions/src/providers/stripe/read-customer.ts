import { ifMissing, type StripeConnection } from './connection.ts';
import { idOf } from './names.ts';
import { paymentsOn, type FoundPayment } from './read-payments.ts';
import { readSubscription, type FoundSubscription } from './read-subscription.ts';

export interface CustomerState {
  subscriptions: FoundSubscription[];
  payments: FoundPayment[];
  /** Stripe's fingerprints of the cards that have paid, which are the same under any customer. */
  cards: string[];
}

/** `missing` is what an id from the other mode, or from another Stripe account, looks like. */
export async function findCustomer(
  connection: StripeConnection,
  id: string,
): Promise<'present' | 'deleted' | 'missing'> {
  const customer = await connection.use(({ customers }) => customers.retrieve(id).catch(ifMissing));
  return customer ? (customer.deleted ? 'deleted' : 'present') : 'missing';
}

/** A customer's subscriptions and the money paid for them, as they stand. */
export async function readCustomer(
  connection: StripeConnection,
  customer: string,
): Promise<CustomerState | 'deleted' | 'missing'> {
  const presence = await findCustomer(connection, customer);
  if (presence !== 'present') return presence;
  const [page, all] = [{ customer, limit: 100 }, { limit: 10_000 }];
  return connection.use(async (stripe) => {
    // In this order, so that each list is at least as new as the one that refers to it.
    const theirs = await stripe.subscriptions.list({ ...page, status: 'all' }).autoPagingToArray(all);
    const invoices = await stripe.invoices
      .list({ ...page, expand: ['data.payments'] })
      .autoPagingToArray(all);
    const charges = await stripe.charges.list(page).autoPagingToArray(all);

    const cards = charges.flatMap(
      ({ paid, payment_method_details: method }) => (paid && method?.card?.fingerprint) || [],
    );
    const state: CustomerState = { subscriptions: [], payments: [], cards: [...new Set(cards)] };
    for (const one of theirs) {
      const billed = invoices.filter(
        ({ parent }) => idOf(parent?.subscription_details?.subscription ?? '') === one.id,
      );
      const subscription = await readSubscription(stripe, one, billed);
      if (!subscription) continue;
      state.subscriptions.push(subscription);
      state.payments.push(...(await paymentsOn(stripe, one.id, billed, charges)));
    }
    return state;
  });
}
