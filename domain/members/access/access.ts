import type { Benefit } from '../billing/benefits.ts';
import { canTry, hasAccess, type Membership } from '../billing/membership.ts';
import { COACHING_ONLY, findPlan, rankOf, type Pricing } from '../billing/plans.ts';
import { liveGrants, type Grant } from './grant.ts';

export interface Holder {
  ownPlan: Membership;
  grants: Grant[];
}

export interface Access {
  benefits: Benefit[];
  opens: string[];
  /** The largest allowance among their plans. Two plans do not give two allowances. */
  sessionsAMonth: number;
}

/** The highest plan that has been granted and, of two alike, the one that lasts longer. */
function bestGrant(grants: Grant[], pricing: Pricing, now: Date): (Grant & { plan: string }) | undefined {
  const lasts = ({ endsAt }: Grant): number => endsAt?.getTime() ?? Number.MAX_SAFE_INTEGER;
  return liveGrants(grants, now)
    .flatMap(({ plan, ...grant }) => (plan === null ? [] : { ...grant, plan }))
    .sort((a, b) => rankOf(pricing, b.plan) - rankOf(pricing, a.plan) || lasts(b) - lasts(a))[0];
}

function outranks(own: Membership, plan: string, pricing: Pricing, now: Date): boolean {
  if (!hasAccess(own, now)) return false;
  if (plan === COACHING_ONLY) return true;
  const isPaidUp = own.source === 'subscription' && own.status !== 'past_due';
  return isPaidUp && rankOf(pricing, own.plan) > rankOf(pricing, plan);
}

/** The one plan that a member is said to be on: a granted one, unless they pay for a higher. */
export function standingOf({ ownPlan, grants }: Holder, pricing: Pricing, now: Date): Membership {
  const best = bestGrant(grants, pricing, now);
  if (!best || outranks(ownPlan, best.plan, pricing, now)) return ownPlan;
  const { plan, source, endsAt } = best;
  return { plan, source, status: 'active', trialEndsAt: ownPlan.trialEndsAt, accessEndsAt: endsAt };
}

/** Adds up all that a member has: their trial or subscription, gifts, purchases and seats. */
export function accessOf(holder: Holder, pricing: Pricing, now: Date): Access {
  const { ownPlan } = holder;
  const grants = liveGrants(holder.grants, now);
  // A granted plan takes a trial's place, or it would stand in for the approval that a trial needs.
  const isSetAside = ownPlan.status === 'trialing' && standingOf(holder, pricing, now) !== ownPlan;
  const plans = [
    ...(hasAccess(ownPlan, now) && !isSetAside ? [ownPlan.plan] : []),
    ...grants.flatMap(({ plan }) => plan ?? []),
  ].map((id) => findPlan(pricing, id));
  return {
    benefits: [...new Set(plans.flatMap(({ benefits }) => benefits))],
    opens: grants.flatMap(({ opens }) => opens),
    sessionsAMonth: Math.max(0, ...plans.map(({ coachingSessions }) => coachingSessions)),
  };
}

/** A trial would give nothing to somebody who has been granted a plan, and would be used up. */
export function mayTry({ ownPlan, grants }: Holder, now: Date): boolean {
  return canTry(ownPlan, now) && liveGrants(grants, now).every(({ plan }) => !plan || plan === COACHING_ONLY);
}

/** Whether a member may use something, and if not, why. An `item` that they have bought needs no plan. */
export function entitlement(
  { benefits, opens }: Access,
  benefit: Benefit,
  item?: string,
): 'allowed' | 'lapsed' | 'needs-upgrade' {
  if (benefits.includes(benefit) || (item !== undefined && opens.includes(item))) return 'allowed';
  return benefits.length === 0 ? 'lapsed' : 'needs-upgrade';
}
