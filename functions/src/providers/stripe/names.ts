import type { Interval } from '#domain/members/billing/intervals.ts';

// Fixed names mean that no Stripe id has to be copied into a setting, and they tell our products from
// anything else that is sold through the same Stripe account.

const PRODUCT_PREFIX = 'kokoro_plan_';

export function productId(plan: string): string {
  return PRODUCT_PREFIX + plan;
}

export function planOfProduct(product: string): string | undefined {
  return product.startsWith(PRODUCT_PREFIX) ? product.slice(PRODUCT_PREFIX.length) : undefined;
}

export function lookupKey(plan: string, interval: Interval): string {
  return `${productId(plan)}_${interval}`;
}

export const PORTAL_NAME = 'Kokoro members';

export const PAUSED_PORTAL_NAME = 'Kokoro members on a pause';

/** The metadata key on the portal that says which plans it was set up for. */
export const PLANS_MARK = 'kokoro_plans';

/** The metadata key on a subscription that we have put on hold. */
export const HOLD_MARK = 'kokoro_hold';

/** Beside it, for a hold that is the member's own pause. */
export const PAUSE_MARK = 'kokoro_pause';

/** The metadata key on a subscription that began with a code. It holds the amount that the code was worked out for. */
export const CODE_MARK = 'kokoro_code';

/** Stripe sends a related object as its id, or whole when it was expanded. */
export function idOf(related: string | { id: string }): string {
  return typeof related === 'string' ? related : related.id;
}

/** Stripe's times are in seconds. */
export function moment(seconds: number): Date {
  return new Date(seconds * 1000);
}

export function dashboardUrl(section: 'customers' | 'disputes', id: string, live: boolean): string {
  return `https://dashboard.stripe.com/${live ? '' : 'test/'}${section}/${id}`;
}
