import { ApiError } from '#domain/errors.ts';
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
    return (await customers.create(customer, { idempotencyKey: hashId('customer', id, email) })).id;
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
    if ((await subscriptions.retrieve(id)).status !== 'canceled') await subscriptions.cancel(id);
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

/** Refunds this many pence of a payment, once for each `key`. */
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

/** Refunds whatever is left of a payment. */
export async function refundPayment(connection: StripeConnection, id: string): Promise<void> {
  await connection.use(({ refunds }) =>
    refunds.create({ payment_intent: id }).catch((error: unknown) => {
      if ((error as { code?: unknown }).code !== 'charge_already_refunded') throw error;
    }),
  );
}

/** Moves a subscription to an agreed price and charges the difference. If the card is declined, nothing changes. */
export async function changePrice(connection: StripeConnection, id: string, price: Price): Promise<void> {
  await connection.use(async ({ subscriptions }) => {
    const [item] = (await subscriptions.retrieve(id)).items.data;
    await subscriptions.update(id, {
      items: [{ id: item?.id, price_data: priceData(price) }],
      proration_behavior: 'always_invoice',
      payment_behavior: 'error_if_incomplete',
    });
  });
}
