import type { Member } from '#domain/members/account/member.ts';
import { hasAccess, trialDaysLeft } from '#domain/members/billing/membership.ts';
import { plural } from '#domain/text/counts.ts';
import { DAY } from '#domain/time/durations.ts';
import { timeAgo } from '#domain/time/time-ago.ts';

export const QUIET_DAYS = 5;
export const TRIAL_ENDING_DAYS = 2;

/** The most pressing first. */
export const NEED_KINDS = ['message', 'payment', 'trial', 'agreement', 'step', 'goal', 'quiet'] as const;

export interface Need {
  kind: (typeof NEED_KINDS)[number];
  reason: string;
}

type Client = Pick<Member, 'membership' | 'lastActiveAt' | 'awaitingReplySince'>;

/** Why a member needs their coach today. A coach sees no money, so a failed payment comes with no amount. */
export function needsOf(
  { membership, lastActiveAt, awaitingReplySince }: Client,
  { goalsBehind, stepsLate, toSign }: Record<'goalsBehind' | 'stepsLate' | 'toSign', string[]>,
  now: Date,
): Need[] {
  const isCurrent = hasAccess(membership, now);
  const daysLeft = membership.source === 'trial' ? trialDaysLeft(membership, now) : 0;
  const quietDays = Math.floor((now.getTime() - lastActiveAt.getTime()) / DAY);
  const reasons = {
    message:
      awaitingReplySince &&
      `Wrote to you ${timeAgo(awaitingReplySince.toISOString(), now.toISOString()).toLowerCase()}, and has had no answer`,
    payment: membership.status === 'past_due' && 'Their last payment failed',
    trial:
      daysLeft > 0 && daysLeft <= TRIAL_ENDING_DAYS && `Their trial ends within ${plural(daysLeft, 'day')}`,
    agreement:
      toSign.length > 0 && `Waiting for your signature: ${toSign.map((title) => `“${title}”`).join(', ')}`,
    step:
      stepsLate.length > 0 &&
      `Overdue: ${stepsLate
        .slice(0, 2)
        .map((title) => `“${title}”`)
        .join(', ')}${stepsLate.length > 2 ? ` and ${stepsLate.length - 2} more` : ''}`,
    goal:
      isCurrent &&
      goalsBehind.length > 0 &&
      `Behind pace on ${goalsBehind.map((name) => `“${name}”`).join(' and ')}`,
    quiet: isCurrent && quietDays >= QUIET_DAYS && `Nothing recorded for ${quietDays} days`,
  };
  return NEED_KINDS.flatMap((kind) => {
    const reason = reasons[kind];
    return reason ? [{ kind, reason }] : [];
  });
}
