import type { ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { type MembershipView } from '../membership-notice.tsx';
import { StatusBadge } from '../status-badge.tsx';
import { Row } from './row.tsx';

export function SubscriptionCard({ membership }: { membership: MembershipView }): ReactNode {
  const { status, source, planName, daysLeft, trialEndsAt, accessEndsAt, pausedUntil } = membership;
  const why = source === 'purchase' ? 'It comes with what you bought.' : spell`Cancelled.`;
  const endNote =
    status !== 'past_due' && accessEndsAt && `${why} It stays open until ${formatDay(accessEndsAt)}.`;
  const seatNote = source === 'seat' && 'Your company pays for it.';
  const pauseNote = pausedUntil && `Your pause ends on ${formatDay(pausedUntil)}.`;
  const trialNote =
    daysLeft > 0 && trialEndsAt && `Your free trial of ${planName} ends on ${formatDay(trialEndsAt)}.`;
  return (
    <Card title="Subscription" aside={<StatusBadge {...membership} />}>
      {source === 'trial' || (status === 'canceled' && !pausedUntil) ? (
        <Row
          title="Upgrade Your Plan"
          note={trialNote || 'Choose a plan to carry on. Your records are safe.'}
        >
          <ButtonLink href={paths.subscription}>View Plans</ButtonLink>
        </Row>
      ) : (
        <Row
          title={planName}
          note={pauseNote || seatNote || endNote || trialNote || 'Your plan, card and invoices.'}
        >
          <ButtonLink variant="secondary" href={paths.subscription}>
            Manage Subscription
          </ButtonLink>
        </Row>
      )}
    </Card>
  );
}
