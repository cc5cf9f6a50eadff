import { lazy, Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { spell } from '#domain/place/spelling.ts';
import { linkTag } from '#lib/link-tags.ts';
import { Notice } from '#ui/notice.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { CurrentPlan } from './current-plan.tsx';
import { GuaranteeCard } from './guarantee-card.tsx';
import { PaymentsCard } from './payments-card.tsx';
import { PlanChooser } from './plan-chooser.tsx';
import { useBilling, type Billing } from './queries.ts';

const AgreedPlanCard = lazy(() => import('../offers/agreed-plan-card.tsx'));
const PurchasesCard = lazy(() => import('../offers/purchases-card.tsx'));

export default function SubscriptionScreen(): ReactNode {
  const from = useSearchParams()[0].get('from');
  return (
    <>
      <ScreenHeader title="Subscription" above="Your plan and payments" />
      <Loaded query={useBilling(from !== null)}>
        {(billing) => (
          <div className="grid gap-5">
            <News billing={billing} checkedOut={from === 'checkout'} />
            <CurrentPlan billing={billing} />
            <Suspense>
              {billing.offer && <AgreedPlanCard billing={billing} />}
              <PurchasesCard />
            </Suspense>
            {!billing.subscription && !['grant', 'seat'].includes(billing.membership.source) && (
              <PlanChooser billing={billing} />
            )}
            <GuaranteeCard billing={billing} />
            <PaymentsCard billing={billing} />
          </div>
        )}
      </Loaded>
    </>
  );
}

function News({ billing, checkedOut }: { billing: Billing; checkedOut: boolean }): ReactNode {
  const { refundPending, subscription, membership, payments } = billing;
  if (refundPending)
    return (
      <Notice kind="info">{spell`We are cancelling and refunding. You will get an email when it is done.`}</Notice>
    );
  if (!checkedOut && subscription && linkTag('code'))
    return <Notice kind="info">A code is for a new subscription, so it does not change yours.</Notice>;
  if (!checkedOut) return null;
  if (subscription)
    return (
      membership.hasAccess && (
        <Notice kind="success">Thank you. You are subscribed to {membership.planName}.</Notice>
      )
    );
  if (payments.length > 0) return null;
  return (
    <Notice kind="info">
      Stripe has not confirmed a payment yet. If you have just paid, reload this page in a minute.
    </Notice>
  );
}
