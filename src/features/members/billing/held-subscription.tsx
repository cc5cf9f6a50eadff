import type { ReactNode } from 'react';
import { formatRate } from '#domain/members/billing/rate.ts';
import { spell } from '#domain/place/spelling.ts';
import { api } from '#lib/api/api.ts';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Loaded } from '#ui/states.tsx';
import { GuaranteeCard } from './guarantee-card.tsx';
import { useBilling, type Billing } from './queries.ts';

/** All that a suspended member can do about paying: cancel, or claim the guarantee. */
export function HeldSubscription(): ReactNode {
  return (
    <Loaded query={useBilling(false)}>
      {(billing) => (
        <>
          <Card title="Subscription">
            <Standing {...billing} />
          </Card>
          <GuaranteeCard billing={billing} />
        </>
      )}
    </Loaded>
  );
}

function Standing({ subscription, membership, refundPending }: Billing): ReactNode {
  if (refundPending)
    return (
      <p role="status">{spell`We are cancelling and refunding. You will get an email when it is done.`}</p>
    );
  if (!subscription) return <p role="status">You have no subscription running, and will not be charged.</p>;
  if (subscription.cancelsAt)
    return <p role="status">{spell`Your subscription is cancelled, and you will not be charged again.`}</p>;
  return (
    <>
      <p className="mb-4">
        You are not charged while your account is suspended. If it is restored, {membership.planName} carries
        on at {formatRate(subscription)}, once the time that you have paid for is over.
      </p>
      <ConfirmButton
        label="Cancel subscription"
        confirm="Yes, cancel it"
        onConfirm={() => api('POST /api/billing/cancel')}
      >
        <p>It will not renew, even if your account is restored. Your records stay.</p>
      </ConfirmButton>
    </>
  );
}
