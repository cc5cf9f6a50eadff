import { isLive, sortOut } from '#domain/members/billing/subscription.ts';
import { cancelSubscription, refundPayment } from '#providers/stripe/changes.ts';
import type { StripeConnection } from '#providers/stripe/connection.ts';
import { dropDiscount } from '#providers/stripe/coupons.ts';
import { hold, release } from '#providers/stripe/hold.ts';
import type { Copy, PlacedSubscription } from './place-subscriptions.ts';

function needsHolding({ state, onHold, collecting }: PlacedSubscription): boolean {
  return state !== 'suspended' && (!onHold || collecting.length > 0);
}

/** Stops whatever Stripe would charge and should not. True if it changed anything, so that the copy is out of date. */
export async function putRight(
  stripe: StripeConnection,
  copy: Copy,
  isSuspended: boolean,
  now: Date,
): Promise<boolean> {
  const { duplicates } = sortOut(copy.subscriptions);
  let changed = false;
  for (const subscription of copy.subscriptions) {
    const { id, abandoned, basis, isOurHold, pause, isCodeSpent } = subscription;
    if (!isLive(subscription)) continue;
    const wantsHold = isSuspended || (pause !== null && now < pause.until);
    if (duplicates.includes(subscription)) {
      // The refund goes first: until it is cancelled, a duplicate is still there to be found by a second try.
      for (const payment of copy.payments)
        if (payment.subscriptionId === id) await refundPayment(stripe, payment.id);
      await cancelSubscription(stripe, id);
    } else if (abandoned && (basis !== 'undecided' || isOurHold)) await cancelSubscription(stripe, id);
    else if (isCodeSpent) await dropDiscount(stripe, id);
    else if (wantsHold && needsHolding(subscription)) await hold(stripe, subscription);
    else if (!wantsHold && isOurHold) await release(stripe, subscription);
    else continue;
    changed = true;
  }
  return changed;
}
