import type Stripe from 'stripe';
import type { Interval } from '#domain/members/billing/intervals.ts';
import type { Money } from '#domain/money/money.ts';
import type { StripeConnection } from './connection.ts';
import { lookupKey, productId } from './names.ts';

export interface Price extends Money {
  plan: string;
  interval: Interval;
  /** It was agreed with one member, so it is not among Stripe's listed prices. */
  agreed?: true;
}

interface PriceData {
  product: string;
  currency: string;
  unit_amount: number;
  recurring: { interval: Interval };
  tax_behavior: 'inclusive';
}

/** Listed prices are what the member pays, so any tax comes out of them. */
export function priceData({ plan, interval, amount, currency }: Price): PriceData {
  return {
    product: productId(plan),
    currency,
    unit_amount: amount,
    recurring: { interval },
    tax_behavior: 'inclusive',
  };
}

/** The id of Stripe's current price for a plan, provided that it is for this amount. */
export async function findPrice(
  stripe: Stripe,
  { plan, interval, amount, currency }: Price,
): Promise<string | undefined> {
  const { data } = await stripe.prices.list({ lookup_keys: [lookupKey(plan, interval)], active: true });
  return data.find((price) => price.unit_amount === amount && price.currency === currency)?.id;
}

export function nameOfProduct(connection: StripeConnection, id: string): Promise<string> {
  return connection.use(async ({ products }) => (await products.retrieve(id)).name);
}
