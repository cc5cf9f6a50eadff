import * as z from 'zod';
import { sumByCurrency, UNSTATED_CURRENCY, type Money } from '#domain/money/money.ts';
import { currentStatus, membershipStatus, type Membership } from '../billing/membership.ts';
import { amountAMonth } from '../billing/rate.ts';
import { isInBooks, subscriptionSchema, type Subscription } from '../billing/subscription.ts';

/** How a member was last counted. It is stored with them, so a change moves each total by the difference. */
export const tallySchema = z.object({
  /** Null until they are first counted. */
  status: membershipStatus.nullable(),
  /** In the currency of `subscription`. */
  monthlyValue: z.int(),
  /** They have paid and have not left, but bring in nothing for now: on hold, say, or in a free month. */
  resting: z.boolean().default(false),
  trial: z.enum(['none', 'running', 'ended', 'converted']),
  /** A copy, so that a list of subscriptions costs one read a row. */
  subscription: subscriptionSchema.nullable(),
  /** When the clock alone will change the count. */
  reviewAt: z.date().nullable(),
});
export type Tally = z.output<typeof tallySchema>;

export const UNCOUNTED: Tally = {
  status: null,
  monthlyValue: 0,
  resting: false,
  trial: 'none',
  subscription: null,
  reviewAt: new Date(0),
};

/** The first three say how things stand. The rest only ever rise, so a period's figure is a difference. */
export type MemberTotal =
  | `members:${z.output<typeof membershipStatus>}`
  | 'payingMembers'
  | `monthlyRevenue${'' | `:${string}`}`
  | 'subscriptionsStarted'
  | 'subscriptionsEnded'
  | 'trialsEnded'
  | 'trialsConverted';

/** Each currency has a total of its own. */
export function revenueTotal(currency: string): MemberTotal {
  return currency === UNSTATED_CURRENCY ? 'monthlyRevenue' : `monthlyRevenue:${currency}`;
}

export function revenuesIn(counts: Record<string, number>): Money[] {
  return Object.entries(counts).flatMap(([total, amount]) => {
    const [name, currency = UNSTATED_CURRENCY] = total.split(':');
    return name === 'monthlyRevenue' ? { amount, currency } : [];
  });
}

/** It has been paid for at least once, and has not ended. One whose renewal is being retried still runs. */
function isRunning(subscription: Subscription | null, now: Date): boolean {
  if (!subscription?.hasPaid || ['canceled', 'suspended'].includes(subscription.state)) return false;
  return !subscription.cancelsAt || subscription.cancelsAt > now;
}

/** What a subscription brings in a month, in its own currency. */
export function monthlyValueOf(subscription: Subscription | null, now: Date): number {
  if (!subscription || !isRunning(subscription, now) || !isInBooks(subscription)) return 0;
  const { onHold, state, pause } = subscription;
  return onHold || state === 'trialing' || (pause && pause.from <= now) ? 0 : amountAMonth(subscription);
}

/** `otherEnds` are those of whatever else the member holds. */
export function tallyOf(
  before: Tally,
  membership: Membership,
  subscription: Subscription | null,
  now: Date,
  otherEnds: (Date | null)[] = [],
): Tally {
  const status = currentStatus(membership, now);
  const monthlyValue = monthlyValueOf(subscription, now);
  const resting = monthlyValue === 0 && isRunning(subscription, now);
  const turns = [
    membership.trialEndsAt,
    membership.accessEndsAt,
    subscription?.cancelsAt,
    subscription?.pause?.from,
    ...otherEnds,
  ].flatMap((moment) => (moment && moment > now ? moment.getTime() : []));
  const reviewAt = turns.length > 0 ? new Date(Math.min(...turns)) : null;

  let { trial } = before;
  if (trial === 'none' && membership.trialEndsAt) trial = 'running';
  if (trial === 'running' && status !== 'trialing') trial = 'ended';
  if (trial === 'ended' && monthlyValue > 0) trial = 'converted';
  return { status, monthlyValue, resting, trial, subscription, reviewAt };
}

/** The tally of a member who has deleted their account. */
export function tallyOnLeaving(before: Tally): Tally {
  return { ...UNCOUNTED, trial: before.trial === 'running' ? 'ended' : before.trial };
}

export function isSubscribed({ monthlyValue, resting }: Tally): boolean {
  return monthlyValue > 0 || resting;
}

/** What to add to each total. A first count is no event: what it finds happened at some earlier time. */
export function differences(before: Tally, after: Tally): [MemberTotal, number][] {
  const paying = Math.sign(after.monthlyValue) - Math.sign(before.monthlyValue);
  const [was, is] = [before, after].map(
    ({ subscription }) => subscription?.currency ?? UNSTATED_CURRENCY,
  ) as [string, string];
  const revenue = [
    { amount: -before.monthlyValue, currency: was },
    { amount: after.monthlyValue, currency: is },
  ];
  const moves: [MemberTotal, number][] = [
    ['payingMembers', paying],
    ...sumByCurrency(revenue, is).map(({ amount, currency }): [MemberTotal, number] => [
      revenueTotal(currency),
      amount,
    ]),
  ];
  if (before.status !== after.status) {
    if (before.status) moves.push([`members:${before.status}`, -1]);
    if (after.status) moves.push([`members:${after.status}`, 1]);
  }
  if (before.status) {
    const subscribed = Number(isSubscribed(after)) - Number(isSubscribed(before));
    // A subscription that turns out never to have been a paid one has not ended.
    const wasMiscounted = after.status !== null && !after.subscription?.hasPaid;
    moves.push(
      ['subscriptionsStarted', Number(subscribed > 0)],
      ['subscriptionsEnded', Number(subscribed < 0 && !wasMiscounted)],
      ['trialsEnded', Number(before.trial === 'running' && after.trial !== 'running')],
      ['trialsConverted', Number(before.trial !== 'converted' && after.trial === 'converted')],
    );
  }
  return moves.filter(([, amount]) => amount !== 0);
}
