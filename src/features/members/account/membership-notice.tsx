import type { ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { Notice } from '#ui/notice.tsx';

export type MembershipView = Reply<'GET /api/billing'>['membership'];

function toSubscription(label: string): ReactNode {
  return (
    <a href={paths.subscription} className="link">
      {label}
    </a>
  );
}

/** A sponsor, a partner or the buyer of one course may never have had one, so nothing of theirs has ended. */
export function hadAPlan({ status, trialEndsAt }: MembershipView): boolean {
  return status !== 'none' || trialEndsAt !== null;
}

export function LapsedNotice({ hasEnded }: { hasEnded?: boolean }): ReactNode {
  return (
    <Notice kind={hasEnded === false ? 'info' : 'warning'} action={toSubscription('View Plans')}>
      {hasEnded === false
        ? 'Daily practice, the journal and the rest come with a plan.'
        : `${hasEnded ? 'Your access has ended.' : 'You have no plan just now.'} Your records are safe, and you can add to them once you choose a plan.`}
    </Notice>
  );
}

/** Whatever a member should know about their access today. Nothing, while all is well. */
export function MembershipNotice({ membership }: { membership: MembershipView }): ReactNode {
  const { status, source, hasAccess, planName, daysLeft, trialEndsAt, accessEndsAt, pausedUntil } =
    membership;
  if (status === 'past_due') {
    return (
      <Notice kind="warning" action={toSubscription('Update your card')}>
        <strong>Your last payment did not go through.</strong>{' '}
        {hasAccess && accessEndsAt
          ? `Everything stays open until ${formatDay(accessEndsAt)}.`
          : 'Your records are safe, and you can add to them again once it is paid.'}
      </Notice>
    );
  }
  if (pausedUntil) {
    return hasAccess ? null : (
      <Notice kind="info" action={toSubscription('Resume')}>
        Your subscription is paused until {formatDay(pausedUntil)}.
      </Notice>
    );
  }
  if (!hasAccess) return <LapsedNotice hasEnded={hadAPlan(membership)} />;
  if (source === 'purchase' || source === 'seat') return null;
  if (accessEndsAt) {
    return (
      <Notice kind="info" action={toSubscription('Keep your plan')}>
        {spell`Your subscription is cancelled. `}
        {planName} stays open until {formatDay(accessEndsAt)}.
      </Notice>
    );
  }
  if (daysLeft === 0 || !trialEndsAt) return null;
  return (
    <Notice kind="info" action={source === 'trial' && toSubscription('Choose a plan')}>
      <strong>{plural(daysLeft, 'day')} left</strong> in your free trial of {planName}. It ends on{' '}
      {formatDay(trialEndsAt)}.
    </Notice>
  );
}
