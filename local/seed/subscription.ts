import type { Member } from '#domain/members/account/member.ts';
import { findPlan, listedPrice } from '#domain/members/billing/plans.ts';
import { startCheckout } from '#functions/features/members/billing/checkout.ts';
import { syncMember } from '#functions/features/members/billing/sync.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { payCheckout } from '../stripe/billing.ts';
import type { StripeStandIn } from '../stripe/stand-in.ts';
import { find } from '../stripe/state.ts';

/** The member paid for their plan as the trial ended, and has renewed since. */
export async function seedSubscription(
  dependencies: Dependencies,
  stripe: StripeStandIn,
  member: Member,
): Promise<void> {
  const { plan, trialEndsAt } = member.membership;
  const { pricing } = dependencies.catalogue;
  const price = { plan, currency: pricing.currency, ...listedPrice(findPlan(pricing, plan)) };
  const { url } = await startCheckout(dependencies, member, price);
  const paidAt = trialEndsAt ? Math.floor(trialEndsAt.getTime() / 1000) : undefined;
  payCheckout(stripe, find(stripe.state.sessions, url.split('/').at(-1)), 'good', paidAt);
  await syncMember(dependencies, member.id);
}
