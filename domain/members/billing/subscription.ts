import * as z from 'zod';
import { UNSTATED_CURRENCY } from '#domain/money/money.ts';
import { after, DAY, HOUR, MINUTE } from '#domain/time/durations.ts';
import { trialDaysLeft, type Membership } from './membership.ts';
import { defaultPlan, findPlan, isByAgreement, paidPlans, type Pricing } from './plans.ts';
import { RATE_INTERVALS } from './rate.ts';

export const rateSchema = z.object({
  amount: z.int(),
  currency: z.string().default(UNSTATED_CURRENCY),
  interval: z.enum(RATE_INTERVALS),
  intervalCount: z.int().default(1),
});

/** From the end of the time that was paid for. The plan and the price are those that it was paid for. */
const pauseSchema = z.object({ from: z.date(), until: z.date(), plan: z.string(), priceId: z.string() });
export type Pause = z.output<typeof pauseSchema>;

/** Its `amount` is what Stripe will charge at the next renewal, after any quantity and coupon. */
export const subscriptionSchema = rateSchema.extend({
  id: z.string(),
  plan: z.string(),
  priceId: z.string().nullable().default(null),
  /** An `older` price is one that the owner has given a plan. Until they do, it is `undecided`. */
  basis: z.enum(['own', 'older', 'undecided']).default('own'),
  /** False until Stripe has taken money for it. Stripe calls it active for a while before the first try. */
  hasPaid: z.boolean().default(true),
  /** Stripe is collecting nothing for now, as while the member is suspended. Their own pause does not count. */
  onHold: z.boolean().default(false),
  pause: pauseSchema.nullable().default(null),
  /** What it costs without its code, while it has one. In the code's last period, that is also the next `amount`. */
  usualAmount: z.int().nullable().default(null),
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

export function isEnding(subscription: Subscription | null): boolean {
  return subscription?.state === 'canceled' || Boolean(subscription?.cancelsAt);
}

/** The books hold only what is known to be paid for a membership. */
export function isInBooks({ basis }: Subscription): boolean {
  return basis !== 'undecided';
}

/**
 * Stripe allows a customer any number. The first live one counts, on our own prices before any other, or else the
 * last to have been started. `duplicates` came through our checkout. `others` are for the owner to judge.
 */
export function sortOut<One extends Subscription>(
  subscriptions: One[],
): { current: One | null; duplicates: One[]; others: One[] } {
  const inOrder = subscriptions.toSorted(
    (a, b) => a.startedAt.getTime() - b.startedAt.getTime() || a.id.localeCompare(b.id),
  );
  const live = (basis: Subscription['basis']): One[] =>
    inOrder.filter((one) => one.basis === basis && isLive(one));
  const [own, ...duplicates] = live('own');
  const current = own ?? live('older')[0] ?? live('undecided')[0] ?? inOrder.at(-1) ?? null;
  return { current, duplicates, others: live('older').filter((one) => one !== current) };
}

/** What is left when nothing else gives a plan: the free trial, which may well be over. */
export function backToTrial(
  { plan, trialEndsAt }: Pick<Membership, 'plan' | 'trialEndsAt'>,
  pricing: Pricing,
): Membership {
  const hasTrial = !isByAgreement(findPlan(pricing, plan));
  return {
    plan: hasTrial ? plan : (paidPlans(pricing).at(-1) ?? defaultPlan(pricing)).id,
    status: 'trialing',
    source: 'trial',
    trialEndsAt,
    accessEndsAt: null,
  };
}

/** A member's own plan, given their subscription. It depends on the present state, not on the events that led there. */
export function membershipWith(
  membership: Membership,
  subscription: Subscription | null,
  pricing: Pricing,
  now: Date,
): Membership {
  if (!subscription)
    return membership.source === 'subscription' ? backToTrial(membership, pricing) : membership;
  const { plan, state, cancelsAt, owedSince, pause } = subscription;
  const inGoodOrder = state === 'trialing' || state === 'active';

  const trialEndsAt = subscription.trialEndsAt ?? membership.trialEndsAt;
  const paid = { plan, source: 'subscription', trialEndsAt, accessEndsAt: null } as const;
  if (inGoodOrder && pause) {
    const paused = { ...paid, plan: pause.plan, status: state, accessEndsAt: pause.from };
    return cancelsAt ? paused : { ...paused, pausedUntil: pause.until };
  }
  if (inGoodOrder) return { ...paid, status: state, accessEndsAt: cancelsAt };
  if (state === 'suspended') return { ...paid, status: 'past_due' };
  if (state === 'past_due') {
    return {
      ...paid,
      status: 'past_due',
      accessEndsAt: owedSince && after(owedSince, pricing.graceDays * DAY),
    };
  }
  // Cancelling leaves the rest of the free trial, which staff may have extended since.
  const later = membership.trialEndsAt && trialEndsAt && membership.trialEndsAt > trialEndsAt;
  const trial = backToTrial(later ? membership : { ...membership, trialEndsAt }, pricing);
  return !subscription.hasPaid || trialDaysLeft(trial, now) > 0
    ? trial
    : { ...paid, status: 'canceled', trialEndsAt: trial.trialEndsAt };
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
