import { amountsKept } from '#domain/members/billing/payment-sums.ts';
import { chargesOf } from '#domain/members/offers/terms.ts';
import { cancelSubscription } from '#providers/stripe/changes.ts';
import type { StripeConnection } from '#providers/stripe/connection.ts';
import { hold, release } from '#providers/stripe/hold.ts';
import { endOfInstalments, endSubscriptionAt, type FoundSale } from '#providers/stripe/sales.ts';
import type { Purchase } from './collections.ts';

/**
 * Has Stripe take the agreed number of instalments and no more, none from a suspended member, and none once all that
 * was paid has gone back. True if it changed anything, so that the copy is out of date.
 */
export async function keepToTerms(
  stripe: StripeConnection,
  { terms, payBy }: Purchase,
  { subscription, invoices, payments }: FoundSale,
  isSuspended: boolean,
): Promise<boolean> {
  if (!subscription || subscription.state === 'canceled') return false;
  const { id, onHold, isOurHold, collecting, cancelsAt } = subscription;
  const { count } = chargesOf(terms, payBy);
  const isUndone =
    payments.length > 0 &&
    payments.every(({ dispute }) => dispute?.status !== 'open') &&
    amountsKept(payments, terms.currency)[0].amount === 0;
  const endsAt = endOfInstalments(subscription, Math.max(0, count - invoices.length));

  if (isUndone || invoices.filter(({ isPaid }) => isPaid).length >= count)
    await cancelSubscription(stripe, id);
  else if (isSuspended && (!onHold || collecting.length > 0)) await hold(stripe, subscription);
  else if (!isSuspended && isOurHold) await release(stripe, subscription);
  else if (cancelsAt?.getTime() !== endsAt.getTime()) await endSubscriptionAt(stripe, id, endsAt);
  else return false;
  return true;
}
