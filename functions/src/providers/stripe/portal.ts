import type Stripe from 'stripe';
import { REASON_IDS } from '#domain/members/billing/reasons.ts';
import type { StripeConnection } from './connection.ts';
import { PAUSED_PORTAL_NAME, PORTAL_NAME } from './names.ts';

const FEATURES: Stripe.BillingPortal.ConfigurationCreateParams.Features = {
  customer_update: { enabled: true, allowed_updates: ['name', 'address', 'tax_id'] },
  invoice_history: { enabled: true },
  payment_method_update: { enabled: true },
  subscription_cancel: {
    enabled: true,
    mode: 'at_period_end',
    cancellation_reason: { enabled: true, options: REASON_IDS },
  },
};

export async function findPortal(
  stripe: Stripe,
  wanted = PORTAL_NAME,
): Promise<Stripe.BillingPortal.Configuration | undefined> {
  const { data } = await stripe.billingPortal.configurations.list({ active: true, limit: 100 });
  return data.find(({ name }) => name === wanted);
}

export async function savePortal(
  stripe: Stripe,
  products: { product: string; prices: string[] }[],
  metadata: Record<string, string>,
): Promise<void> {
  const portal: Stripe.BillingPortal.ConfigurationCreateParams = {
    name: PORTAL_NAME,
    metadata,
    features: {
      ...FEATURES,
      subscription_update: {
        enabled: products.length > 0,
        default_allowed_updates: ['price'],
        products,
        proration_behavior: 'always_invoice',
        // Otherwise a change of plan would end the trial and charge at once.
        trial_update_behavior: 'continue_trial',
      },
    },
  };
  const { configurations } = stripe.billingPortal;
  const existing = await findPortal(stripe);
  await (existing ? configurations.update(existing.id, portal) : configurations.create(portal));
}

/** It cannot change the plan, because a hold would waive the invoice for the difference. */
async function pausedPortal(stripe: Stripe): Promise<Stripe.BillingPortal.Configuration> {
  const portal = { name: PAUSED_PORTAL_NAME, features: FEATURES };
  return (await findPortal(stripe, portal.name)) ?? stripe.billingPortal.configurations.create(portal);
}

/** The address of Stripe's pages for the card, the plan, invoices and cancelling. */
export function openPortal(
  connection: StripeConnection,
  customer: string,
  returnUrl: string,
  isPaused: boolean,
): Promise<string> {
  return connection.use(async (stripe) => {
    const configuration = (await (isPaused ? pausedPortal(stripe) : findPortal(stripe)))?.id;
    return (await stripe.billingPortal.sessions.create({ customer, configuration, return_url: returnUrl }))
      .url;
  });
}
