import * as z from 'zod';
import { after, DAY } from '../time/durations.ts';
import { planIncludes, type Benefit } from './benefits.ts';
import { PLAN_IDS, type PlanId } from './plan-ids.ts';

export const membershipStatus = z.enum(['trialing', 'active', 'past_due', 'canceled', 'none']);
export type MembershipStatus = z.output<typeof membershipStatus>;

export const membershipSchema = z.object({
  plan: z.enum(PLAN_IDS),
  status: membershipStatus,
  trialEndsAt: z.date().nullable(),
});
export type Membership = z.output<typeof membershipSchema>;

export function startTrial(plan: PlanId, trialDays: number, now: Date): Membership {
  return { plan, status: 'trialing', trialEndsAt: after(now, trialDays * DAY) };
}

/** Part of a day counts as a day. */
export function trialDaysLeft({ status, trialEndsAt }: Membership, now: Date): number {
  if (status !== 'trialing' || !trialEndsAt) return 0;
  return Math.max(0, Math.ceil((trialEndsAt.getTime() - now.getTime()) / DAY));
}

/** A trial ends by the clock alone, so access never waits for a job to run. */
export function currentStatus(membership: Membership, now: Date): MembershipStatus {
  return membership.status === 'trialing' && trialDaysLeft(membership, now) === 0
    ? 'none'
    : membership.status;
}

/** Whether a member may use something now, and if not, why. */
export function entitlement(
  membership: Membership,
  benefit: Benefit,
  now: Date,
): 'allowed' | 'lapsed' | 'needs-upgrade' {
  const status = currentStatus(membership, now);
  if (status !== 'trialing' && status !== 'active') return 'lapsed';
  return planIncludes(membership.plan, benefit) ? 'allowed' : 'needs-upgrade';
}
