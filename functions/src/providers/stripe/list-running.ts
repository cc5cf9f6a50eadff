import type { Rate } from '#domain/members/billing/rate.ts';
import { ifMissing, type StripeConnection } from './connection.ts';
import { idOf } from './names.ts';
import { mainItem, rateOf } from './read-subscription.ts';

export interface RunningSubscription {
  id: string;
  status: string;
  customer: { id: string; name: string; email: string };
  priceId: string;
  productId: string;
  /** For one, before any coupon. */
  rate: Rate;
}

/** Firestore can be asked about 30 customers at once. */
const PAGE = 30;

/** A page of the whole account's subscriptions that have not ended, to any product. */
export async function listRunning(
  connection: StripeConnection,
  after?: string,
): Promise<{ running: RunningSubscription[]; next: string | null }> {
  const { data, has_more } = await connection.use(({ subscriptions }) =>
    subscriptions.list({ limit: PAGE, starting_after: after, expand: ['data.customer'] }),
  );
  const running = data.flatMap(({ id, status, customer, items }) => {
    const { price } = mainItem(items.data) ?? {};
    if (!price || status.startsWith('incomplete') || typeof customer === 'string' || customer.deleted)
      return [];
    const payer = { id: customer.id, name: customer.name ?? '', email: customer.email ?? '' };
    return {
      id,
      status,
      customer: payer,
      priceId: price.id,
      productId: idOf(price.product),
      rate: rateOf(price),
    };
  });
  return { running, next: (has_more && data.at(-1)?.id) || null };
}

export function readPrice(
  connection: StripeConnection,
  id: string,
): Promise<(Rate & { productId: string }) | undefined> {
  return connection.use(async ({ prices }) => {
    const price = await prices.retrieve(id).catch(ifMissing);
    return price?.recurring ? { ...rateOf(price), productId: idOf(price.product) } : undefined;
  });
}
