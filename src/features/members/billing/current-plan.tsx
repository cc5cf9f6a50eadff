import type { ReactNode } from 'react';
import { formatRate } from '#domain/members/billing/rate.ts';
import { formatMoney } from '#domain/money/money.ts';
import { spell } from '#domain/place/spelling.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { hadAPlan } from '../account/membership-notice.tsx';
import { StatusBadge } from '../account/status-badge.tsx';
import { LeaveButtons } from './leave-buttons.tsx';
import { goTo, type Billing } from './queries.ts';

function standing({ membership, subscription }: Billing): string {
  const { status, source, hasAccess, daysLeft, trialEndsAt, accessEndsAt } = membership;
  const pause = subscription?.cancelsAt ? null : subscription?.pause;
  if (pause?.hasBegun)
    return `Your subscription is paused, and you are not being charged. It resumes on ${formatDay(pause.until)}.`;
  if (pause)
    return `Your subscription pauses on ${formatDay(pause.from)}. Your next payment is when it resumes, on ${formatDay(pause.until)}.`;
  if (source === 'grant' || source === 'purchase' || source === 'seat') {
    const from = {
      grant: 'This plan was arranged for you',
      purchase: 'This comes with what you bought',
      seat: 'Your company pays for this plan',
    }[source];
    const until = accessEndsAt ? `, until ${formatDay(accessEndsAt)}` : '';
    return `${from}${until}.${subscription && !subscription.cancelsAt ? ' Your own subscription is still being charged.' : ''}`;
  }
  if (status === 'none' && !trialEndsAt)
    return 'You have no plan. Anything that you have bought stays open without one.';
  if (source === 'free') return 'This plan is free, for as long as you like.';
  if (status === 'past_due') {
    const next =
      hasAccess && accessEndsAt ? `by ${formatDay(accessEndsAt)} to keep your access` : 'to carry on';
    return `Your last payment did not go through. Update your card ${next}.`;
  }
  if (!hasAccess)
    return `Your ${source === 'trial' ? 'free trial' : 'subscription'} has ended. Your records are safe.`;
  if (accessEndsAt)
    return spell`Cancelled. It stays open until ${formatDay(accessEndsAt)}, and will not renew.`;
  if (!subscription)
    return `${plural(daysLeft, 'day')} left in your free trial. It ends on ${formatDay(trialEndsAt ?? '')}.`;
  if (subscription.onHold)
    return `${formatRate(subscription)}. Payments are on hold, so you are not being charged.`;
  const { amount, usualAmount, currency, periodEndsAt } = subscription;
  const withCode =
    usualAmount && usualAmount > amount ? `: ${formatMoney(amount, currency)} with your code` : '';
  return `${formatRate({ ...subscription, amount: usualAmount ?? amount })}. Your ${status === 'trialing' ? 'first' : 'next'} payment is on ${formatDay(periodEndsAt)}${withCode}.`;
}

export function CurrentPlan({ billing }: { billing: Billing }): ReactNode {
  const { membership, subscription, payments, canPay } = billing;
  const isPaused = subscription?.pause?.hasBegun === true && !subscription.cancelsAt;
  const label =
    membership.status === 'past_due'
      ? 'Update your card'
      : subscription
        ? 'Manage Subscription'
        : 'See invoices';
  return (
    <Card
      title={isPaused ? subscription.planName : hadAPlan(membership) ? membership.planName : 'No plan'}
      aside={isPaused ? <Badge>Paused</Badge> : <StatusBadge {...membership} />}
    >
      <p>{standing(billing)}</p>
      {canPay && (subscription ?? payments.some(({ isForPlan }) => isForPlan)) && (
        <div className="mt-4 flex flex-wrap items-center gap-x-4 gap-y-2">
          <ActionButton
            variant={subscription && !subscription.pause?.hasBegun ? 'primary' : 'secondary'}
            pendingLabel="Opening Stripe..."
            onPress={() => api('POST /api/billing/portal').then(goTo)}
          >
            {label}
          </ActionButton>
          {subscription && (
            <p className="text-sm text-muted">
              {subscription.pause
                ? 'Change your card or see invoices.'
                : 'Change your card or plan, or see invoices.'}
            </p>
          )}
        </div>
      )}
      {canPay && <LeaveButtons billing={billing} />}
    </Card>
  );
}
