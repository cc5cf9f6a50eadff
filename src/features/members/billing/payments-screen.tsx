import type { ReactNode } from 'react';
import { TAX_NAME } from '#business';
import { capitalise } from '#domain/text/words.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { Notice } from '#ui/notice.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { LeavingsCard } from './leavings-card.tsx';
import { OlderPricesCard } from './older-prices-card.tsx';
import { PaymentsList } from './payments-list.tsx';
import { useSetUp, type SetUp } from './use-set-up.ts';
import { WebhookCard } from './webhook-card.tsx';

const MODES = {
  live: { tone: 'good', label: 'Live mode', text: 'Members’ cards are charged.' },
  test: { tone: 'caution', label: 'Test mode', text: 'Only test cards work, and no money moves.' },
  off: { tone: 'bad', label: 'Not set up', text: 'Trials work, and nobody can pay yet.' },
} as const;

export default function PaymentsScreen(): ReactNode {
  const setUp = useSetUp();
  return (
    <>
      <ScreenHeader title="Payments" />
      <Loaded query={setUp}>
        {(data) => (
          <div className="grid gap-5">
            <div className="grid gap-5 md:grid-cols-2">
              <StripeCard {...data} />
              <WebhookCard {...data} />
            </div>
            <OlderPricesCard plans={data.plans} />
            <PaymentsList />
            <LeavingsCard />
          </div>
        )}
      </Loaded>
    </>
  );
}

function StripeCard({ mode, collectVat }: SetUp): ReactNode {
  const { tone, label, text } = MODES[mode];
  return (
    <Card title="Stripe" aside={<Badge tone={tone}>{label}</Badge>}>
      <div className="grid gap-3">
        <p>
          {text} {capitalise(TAX_NAME)} collection is {collectVat ? 'on' : 'off'}.
        </p>
        {mode === 'off' && (
          <Notice kind="info">
            Add your key as <code>STRIPE_SECRET_KEY</code>. The site then creates its prices in Stripe.
          </Notice>
        )}
      </div>
    </Card>
  );
}
