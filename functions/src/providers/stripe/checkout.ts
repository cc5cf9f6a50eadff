import type { StripeConnection } from './connection.ts';
import { couponId, type Coupon } from './coupons.ts';
import { CODE_MARK } from './names.ts';
import { findPrice, priceData, type Price } from './prices.ts';

export interface Order {
  customerId: string;
  price: Price;
  firstChargeAt: Date | null;
  coupon?: Coupon;
  expiresAt?: Date;
  collectVat: boolean;
  successUrl: string;
  cancelUrl: string;
}

export function openCheckout(
  connection: StripeConnection,
  order: Order,
): Promise<{ id: string; url: string }> {
  const { price, firstChargeAt, coupon, expiresAt } = order;
  return connection.use(async (stripe) => {
    // During a deploy, two releases can list different prices. Each charges its own.
    const listed = price.agreed ? undefined : await findPrice(stripe, price);
    const { id, url } = await stripe.checkout.sessions.create({
      mode: 'subscription',
      customer: order.customerId,
      // A new account has it on, which makes Stripe the seller and refuses a product that has no tax code.
      managed_payments: { enabled: false },
      line_items: [{ quantity: 1, ...(listed ? { price: listed } : { price_data: priceData(price) }) }],
      success_url: order.successUrl,
      cancel_url: order.cancelUrl,
      subscription_data: {
        ...(firstChargeAt && { trial_end: Math.ceil(firstChargeAt.getTime() / 1000) }),
        ...(coupon && { metadata: { [CODE_MARK]: String(price.amount) } }),
      },
      ...(coupon && { discounts: [{ coupon: await couponId(stripe, coupon) }] }),
      ...(expiresAt && { expires_at: Math.floor(expiresAt.getTime() / 1000) }),
      ...(order.collectVat && {
        automatic_tax: { enabled: true },
        tax_id_collection: { enabled: true },
        customer_update: { address: 'auto', name: 'auto' },
      }),
    });
    if (!url) throw new Error(`Stripe gave checkout ${id} no address.`);
    return { id, url };
  });
}

export function isCheckoutPaid(connection: StripeConnection, id: string): Promise<boolean> {
  return connection.use(async ({ checkout }) => (await checkout.sessions.retrieve(id)).status === 'complete');
}

/** Stops a checkout from being paid, unless it already has been. */
export function closeCheckout(connection: StripeConnection, id: string): Promise<'closed' | 'paid'> {
  return connection.use(async ({ checkout: { sessions } }) => {
    const { status } = await sessions.expire(id).catch(async (error: unknown) => {
      const session = await sessions.retrieve(id);
      if (session.status === 'open') throw error;
      return session;
    });
    return status === 'complete' ? 'paid' : 'closed';
  });
}
