import type Stripe from 'stripe';
import type { Money } from '#domain/money/money.ts';
import { hashId } from '#platform/hash.ts';
import type { StripeConnection } from './connection.ts';
import { CODE_MARK } from './names.ts';

/** Always an amount, worked out by us for one price, so that Stripe has nothing to round. */
export interface Coupon extends Money {
  name: string;
  /** Null is for the first invoice alone. */
  months: number | null;
}

/** The same terms give the same coupon. Its id cannot be typed at Checkout, so the cap is ours alone to keep. */
export async function couponId(stripe: Stripe, { name, amount, currency, months }: Coupon): Promise<string> {
  const id = `kokoro_code_${hashId(name, amount, currency, months ?? 0)}`;
  const lasts =
    months === null ? { duration: 'once' } : { duration: 'repeating', duration_in_months: months };
  await stripe.coupons
    .create({ id, name, amount_off: amount, currency, ...lasts })
    .catch((error: { code?: string }) => {
      if (error.code !== 'resource_already_exists') throw error as Error;
    });
  return id;
}

export async function dropDiscount(connection: StripeConnection, id: string): Promise<void> {
  await connection.use(({ subscriptions }) =>
    subscriptions.update(id, { discounts: '', metadata: { [CODE_MARK]: '' } }),
  );
}
