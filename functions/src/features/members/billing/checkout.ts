import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { INTERVALS } from '#domain/members/billing/intervals.ts';
import { listedPrice, paidPlans, refuseRetired, requirePlan } from '#domain/members/billing/plans.ts';
import { firstChargeAt, isLive } from '#domain/members/billing/subscription.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { closeCheckout } from '#providers/stripe/checkout.ts';
import { openPortal } from '#providers/stripe/portal.ts';
import type { Price } from '#providers/stripe/prices.ts';
import { keepStripeInStep } from '#providers/stripe/set-up.ts';
import { openPlanCheckout } from '../codes/plan-checkout.ts';
import { billingAccounts, type BillingAccount } from './collections.ts';
import { openAccount } from './customer.ts';
import { syncMember } from './sync.ts';

export const destination = z.object({ url: z.string() });
type Destination = z.output<typeof destination>;

/** Where to pay. Somebody who has a subscription, even an unpaid one, is sent to the portal instead. */
export async function startCheckout(
  dependencies: Dependencies,
  member: Member,
  price: Price,
  code?: string,
): Promise<Destination> {
  const { db, clock, stripe, catalogue, linkTo } = dependencies;
  const account = (await syncMember(dependencies, member.id)) ?? (await openAccount(dependencies, member));
  if (isLive(account.subscription) && code)
    throw new ApiError('conflict', 'You already have a subscription, and a code is for a new one.');
  if (isLive(account.subscription)) return toPortal(dependencies, account);

  await keepStripeInStep(stripe, catalogue.pricing);
  const order = {
    customerId: account.customerId,
    price,
    firstChargeAt: firstChargeAt(member.ownPlan, account.subscription !== null, clock.now()),
    collectVat: catalogue.pricing.collectVat,
    successUrl: linkTo(paths.backFromStripe('checkout')),
    cancelUrl: linkTo(paths.subscription),
  };
  const checkout = await openPlanCheckout(dependencies, member, order, code);

  const reference = billingAccounts.in(db).doc(member.id);
  const earlier = await db.runTransaction(async (transaction) => {
    const { checkoutId } = (await transaction.get(reference)).data() ?? account;
    transaction.update(reference, { checkoutId: checkout.id });
    return checkoutId;
  });
  const paidMeanwhile =
    earlier &&
    (await closeCheckout(stripe, earlier)) === 'paid' &&
    isLive((await syncMember(dependencies, member.id))?.subscription);
  if (!paidMeanwhile) return { url: checkout.url };
  await closeCheckout(stripe, checkout.id);
  return toPortal(dependencies, account);
}

async function toPortal(
  { stripe, catalogue, linkTo }: Dependencies,
  { customerId, subscription }: BillingAccount,
): Promise<Destination> {
  await keepStripeInStep(stripe, catalogue.pricing);
  return {
    url: await openPortal(
      stripe,
      customerId,
      linkTo(paths.backFromStripe('portal')),
      Boolean(subscription?.pause),
    ),
  };
}

export const checkoutRoute = defineRoute({
  endpoint: 'POST /api/billing/checkout',
  summary: 'Get the address at which to pay for a plan',
  access: 'member',
  limit: FORM_LIMIT,
  body: z.object({ plan: z.string(), interval: z.enum(INTERVALS), code: z.string().max(100).optional() }),
  reply: destination,
  handle(dependencies, { caller, body: { plan, interval, code } }) {
    const { pricing } = dependencies.catalogue;
    refuseRetired(pricing, plan);
    const chosen = requirePlan(paidPlans(pricing), plan);
    const listed = listedPrice(chosen, interval);
    if (listed.interval !== interval) {
      const message = `${chosen.name} is paid for by the ${listed.interval}`;
      throw new ApiError('invalid', message, { interval: message });
    }
    return startCheckout(dependencies, caller, { plan, currency: pricing.currency, ...listed }, code);
  },
});

export const portalRoute = defineRoute({
  endpoint: 'POST /api/billing/portal',
  summary: 'Get the address at which to change card or plan, see invoices or cancel',
  access: 'member',
  limit: FORM_LIMIT,
  reply: destination,
  async handle(dependencies, { caller }) {
    const account = await syncMember(dependencies, caller.id);
    if (!account) throw new ApiError('conflict', 'There is nothing to manage until you choose a plan.');
    return toPortal(dependencies, account);
  },
});
