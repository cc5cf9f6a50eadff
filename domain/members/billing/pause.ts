import { spell } from '#domain/place/spelling.ts';
import { after, HOUR } from '#domain/time/durations.ts';
import { monthsAfter } from '#domain/time/months.ts';
import type { Subscription } from './subscription.ts';

export const PAUSE_MONTHS = [1, 2, 3];

/**
 * A whole number of months lands on one of Stripe's renewals, whose invoice is a draft for an hour. Resuming clear of
 * that means that it has been waived, and cannot be charged beside the new one.
 */
const CLEAR_OF_RENEWAL = 2 * HOUR;

export function pauseEnd(from: Date, months: number): Date {
  return after(monthsAfter(from, months), CLEAR_OF_RENEWAL);
}

/** Why a subscription cannot be paused, or nothing if it can. */
export function whyNoPause({ state, hasPaid, cancelsAt, onHold, pause }: Subscription): string | undefined {
  if (state === 'canceled' || cancelsAt)
    return spell`Your subscription is cancelled, so there is nothing to pause.`;
  if (pause) return 'Your subscription is already paused.';
  if (state === 'past_due' || state === 'suspended')
    return 'Your last payment did not go through. Update your card first, and then you can pause.';
  if (state === 'trialing' || !hasPaid) return 'You can pause once you have made your first payment.';
  if (onHold) return 'Your payments are already on hold. Please contact us.';
}
