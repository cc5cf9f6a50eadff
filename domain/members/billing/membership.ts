import * as z from 'zod';
import { after, DAY } from '#domain/time/durations.ts';
import { defaultPlan, freePlan, type Plan, type Pricing } from './plans.ts';

export const membershipStatus = z.enum(['trialing', 'active', 'past_due', 'canceled', 'none']);
export type MembershipStatus = z.output<typeof membershipStatus>;

export const membershipSchema = z.object({
  plan: z.string(),
  status: membershipStatus,
  /** What it rests on: the free trial, a Stripe subscription, a plan that is free, or one of the kinds of grant. */
  source: z.enum(['trial', 'subscription', 'free', 'grant', 'purchase', 'seat']).default('trial'),
  trialEndsAt: z.date().nullable(),
  /** When access stops unless the member acts: the end of a cancelled period, or of the grace for a failed payment. */
  accessEndsAt: z.date().nullable().default(null),
  /** Present if access ends only for a pause. It comes back with the next payment, and not by the clock. */
  pausedUntil: z.date().optional(),
});
export type Membership = z.output<typeof membershipSchema>;

export function startTrial(plan: string, trialDays: number, now: Date): Membership {
  const trialEndsAt = after(now, trialDays * DAY);
  return { plan, status: 'trialing', source: 'trial', trialEndsAt, accessEndsAt: null };
}

/** `trialEndsAt` is kept, because it is the record that their one trial has been had. */
function onFreePlan(plan: string, trialEndsAt: Date | null): Membership {
  return { plan, status: 'active', source: 'free', trialEndsAt, accessEndsAt: null };
}

/** What somebody starts with on choosing a plan, before any payment. */
export function startOn({ id, price }: Plan, { trialDays }: Pricing, now: Date): Membership {
  return price === 0 ? onFreePlan(id, null) : startTrial(id, trialDays, now);
}

/** For somebody who has an account and never chose a plan, such as a buyer or a sponsor. Their trial is still to come. */
export function withoutPlan(pricing: Pricing, plan = defaultPlan(pricing).id): Membership {
  return { plan, status: 'none', source: 'trial', trialEndsAt: null, accessEndsAt: null };
}

/** Part of a day counts as a day. */
export function trialDaysLeft({ status, trialEndsAt }: Membership, now: Date): number {
  if (status !== 'trialing' || !trialEndsAt) return 0;
  return Math.max(0, Math.ceil((trialEndsAt.getTime() - now.getTime()) / DAY));
}

function hasRunOut({ accessEndsAt }: Membership, now: Date): boolean {
  return accessEndsAt !== null && accessEndsAt <= now;
}

/**
 * Access ends by the clock alone, so it never waits for a job or for Stripe. A trial with a subscription
 * behind it is the exception: a late event must not lock out somebody who has paid.
 */
export function currentStatus(membership: Membership, now: Date): MembershipStatus {
  const { status, source } = membership;
  if (status === 'trialing' && source === 'trial' && trialDaysLeft(membership, now) === 0) return 'none';
  return status !== 'past_due' && hasRunOut(membership, now) ? 'canceled' : status;
}

/** False for a lapsed member. */
export function hasAccess(membership: Membership, now: Date): boolean {
  const status = currentStatus(membership, now);
  if (status === 'past_due') return membership.accessEndsAt !== null && !hasRunOut(membership, now);
  return status === 'trialing' || status === 'active';
}

/** They are on their one free trial, or have it still to come. */
export function canTry(membership: Membership, now: Date): boolean {
  const { source, trialEndsAt } = membership;
  if (source === 'trial' && hasAccess(membership, now)) return true;
  return trialEndsAt === null && (source === 'free' || membership.status === 'none');
}

/** Where there is a free plan, a trial or a subscription that has ended gives way to it. */
export function orFreePlan(membership: Membership, pricing: Pricing, now: Date): Membership {
  const free = freePlan(pricing);
  const hasEnded = ['none', 'canceled'].includes(currentStatus(membership, now));
  return free && hasEnded ? onFreePlan(free.id, membership.trialEndsAt) : membership;
}
