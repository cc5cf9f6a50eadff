import * as z from 'zod';
import { after, DAY, HOUR, MINUTE } from '../time/durations.ts';
import { INTERVALS } from './intervals.ts';
import { trialDaysLeft, type Membership } from './membership.ts';
import { PLAN_IDS } from './plan-ids.ts';

export const subscriptionSchema = z.object({
  id: z.string(),
  plan: z.enum(PLAN_IDS),
  interval: z.enum(INTERVALS),
  /** In pence: the price that they signed up at, which may no longer be the listed one. */
  amount: z.int(),
  /** `suspended` gives no access but can still be mended, so it must not be bought a second time. */
  state: z.enum(['trialing', 'active', 'past_due', 'suspended', 'canceled']),
  startedAt: z.date(),
  trialEndsAt: z.date().nullable(),
  periodEndsAt: z.date(),
  cancelsAt: z.date().nullable(),
  /** When the oldest invoice that is still owed was raised. */
  owedSince: z.date().nullable(),
});
export type Subscription = z.output<typeof subscriptionSchema>;

export function isLive(subscription: Subscription | null | undefined): subscription is Subscription {
  return Boolean(subscription) && subscription?.state !== 'canceled';
}

/** Stripe allows a customer any number. The first live one counts, or else the last to have been started. */
export function sortOut(subscriptions: Subscription[]): {
  current: Subscription | null;
  duplicates: Subscription[];
} {
  const inOrder = subscriptions.toSorted(
    (a, b) => a.startedAt.getTime() - b.startedAt.getTime() || a.id.localeCompare(b.id),
  );
  const [first, ...duplicates] = inOrder.filter(isLive);
  return { current: first ?? inOrder.at(-1) ?? null, duplicates };
}

/** The membership that a subscription gives. It depends on the present state, not on the events that led there. */
export function membershipWith(
  membership: Membership,
  subscription: Subscription | null,
  graceDays: number,
  now: Date,
): Membership {
  if (!subscription) return membership;
  const { plan, state, cancelsAt, owedSince } = subscription;
  const inGoodOrder = state === 'trialing' || state === 'active';
  const outranksGrant = inGoodOrder && PLAN_IDS.indexOf(plan) > PLAN_IDS.indexOf(membership.plan);
  if (membership.source === 'grant' && !outranksGrant) return membership;

  const trialEndsAt = subscription.trialEndsAt ?? membership.trialEndsAt;
  const paid = { plan, source: 'subscription', trialEndsAt, accessEndsAt: null } as const;
  if (inGoodOrder) return { ...paid, status: state, accessEndsAt: cancelsAt };
  if (state === 'suspended') return { ...paid, status: 'past_due' };
  if (state === 'past_due') {
    return { ...paid, status: 'past_due', accessEndsAt: owedSince && after(owedSince, graceDays * DAY) };
  }
  // Cancelling before the first payment leaves the rest of the free trial.
  if (subscription.trialEndsAt && subscription.trialEndsAt > now) {
    return { ...membership, status: 'trialing', source: 'trial', trialEndsAt, accessEndsAt: null };
  }
  return { ...paid, status: 'canceled' };
}

/** Stripe refuses a trial that ends within 48 hours. The minutes allow for its clock and ours to differ. */
const SHORTEST_TRIAL = 48 * HOUR + 5 * MINUTE;

/**
 * When a checkout begun now would first charge, or null for at once. A trial is stretched to Stripe's
 * minimum only the first time, or subscribing and cancelling would stretch it for ever.
 */
export function firstChargeAt(membership: Membership, subscribedBefore: boolean, now: Date): Date | null {
  if (!membership.trialEndsAt || trialDaysLeft(membership, now) === 0) return null;
  const earliest = after(now, SHORTEST_TRIAL);
  if (membership.trialEndsAt >= earliest) return membership.trialEndsAt;
  return subscribedBefore ? null : earliest;
}
