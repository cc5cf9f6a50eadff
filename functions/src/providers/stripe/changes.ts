import { ApiError } from '#domain/errors.ts';
import type { Subscription } from '#domain/members/billing/subscription.ts';
import { hashId } from '#platform/hash.ts';
import { ifMissing, type StripeConnection } from './connection.ts';
import { priceData, type Price } from './prices.ts';

// Each of these is safe to repeat. The SDK's own idempotency keys cover only its own retries.

export function createCustomer(
  connection: StripeConnection,
  { id, email }: { id: string; email: string },
): Promise<string> {
  return connection.use(async ({ customers }) => {
    const customer = { email, metadata: { member_id: id } };
    // For a day, a key gives the customer that it first made, even if that one has since been deleted.
    for (let key = hashId('customer', id, email); ;) {
      const made = await customers.create(customer, { idempotencyKey: key });
      if (!(await customers.retrieve(made.id)).deleted) return made.id;
      key = hashId('customer', made.id);
    }
  });
}

export async function setCustomerEmail(
  connection: StripeConnection,
  id: string,
  email: string,
): Promise<void> {
  await connection.use(({ customers }) => customers.update(id, { email }).catch(ifMissing));
}

/** Stripe cancels the customer's subscriptions and forgets their cards. It keeps the invoices. */
export async function deleteCustomer(connection: StripeConnection, id: string): Promise<void> {
  await connection.use(({ customers }) => customers.del(id).catch(ifMissing));
}

export async function cancelSubscription(connection: StripeConnection, id: string): Promise<void> {
  await connection.use(async ({ subscriptions }) => {
    const subscription = await subscriptions.retrieve(id).catch(ifMissing);
    if (subscription && subscription.status !== 'canceled') await subscriptions.cancel(id);
  });
}

/** Lets a subscription renew, or has it end with the period that is paid for. */
export async function setRenewal(connection: StripeConnection, id: string, renews: boolean): Promise<void> {
  await connection.use(async ({ subscriptions }) => {
    // The portal cancels by a date, which the flag does not undo.
    const { cancel_at, cancel_at_period_end } = await subscriptions.retrieve(id);
    const clearsDate = renews && cancel_at && !cancel_at_period_end;
    await subscriptions.update(id, clearsDate ? { cancel_at: '' } : { cancel_at_period_end: !renews });
  });
}

/** Refunds this much of a payment, once for each `key`. */
export async function refundPart(
  connection: StripeConnection,
  id: string,
  amount: number,
  key: string,
): Promise<void> {
  await connection.use(({ refunds }) =>
    refunds.create({ payment_intent: id, amount }, { idempotencyKey: key }).catch((error: Error) => {
      if ((error as { type?: unknown }).type !== 'StripeInvalidRequestError') throw error;
      throw new ApiError('conflict', `Stripe refused the refund: ${error.message}`);
    }),
  );
}

const NOTHING_TO_REFUND = ['charge_already_refunded', 'charge_disputed', 'resource_missing'];

/** Refunds whatever is left of a payment. A disputed one is in the bank's hands, and is left alone. */
export async function refundPayment(connection: StripeConnection, id: string): Promise<void> {
  await connection.use(({ refunds }) =>
    refunds.create({ payment_intent: id }).catch((error: unknown) => {
      if (!NOTHING_TO_REFUND.includes(String((error as { code?: unknown }).code))) throw error;
    }),
  );
}

/**
 * Moves a subscription to an agreed price and charges the difference. If the bank wants 3-D Secure or declines the
 * card, the move waits for the invoice to be paid, and this gives the address of Stripe's page for that.
 */
export function changePrice(
  connection: StripeConnection,
  { id, priceId }: Pick<Subscription, 'id' | 'priceId'>,
  price: Price,
): Promise<string | undefined> {
  return connection.use(async ({ subscriptions, prices }) => {
    const item = (await subscriptions.retrieve(id)).items.data.find((one) => one.price.id === priceId);
    if (!item) throw new ApiError('conflict', 'Your subscription has just changed. Please try again.');
    // An update that may have to wait takes a price's id, and not its details.
    const agreed = await prices.create(priceData(price));
    const { pending_update, latest_invoice } = await subscriptions.update(id, {
      items: [{ id: item.id, price: agreed.id, quantity: 1 }],
      proration_behavior: 'always_invoice',
      payment_behavior: 'pending_if_incomplete',
      expand: ['latest_invoice'],
    });
    if (!pending_update) return undefined;
    const page = typeof latest_invoice === 'object' && latest_invoice?.hosted_invoice_url;
    if (!page) throw new Error(`Stripe gave no page at which to pay for the change to ${id}.`);
    return page;
  });
}
