import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { Notice } from '#ui/notice.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { OfferForm } from './offer-form.tsx';

const MODES = {
  live: { tone: 'good', label: 'Live mode', text: 'Members’ cards are charged.' },
  test: { tone: 'spirit', label: 'Test mode', text: 'Only test cards work, and no money moves.' },
  off: { tone: 'heart', label: 'Not set up', text: 'Trials work, and nobody can pay yet.' },
} as const;

export default function PaymentsScreen(): ReactNode {
  const setUp = useQuery({ queryKey: ['billing-set-up'], queryFn: () => api('GET /api/admin/billing') });
  return (
    <>
      <ScreenHeader title="Payments" />
      <Loaded query={setUp}>
        {(data) => (
          <div className="grid max-w-3xl gap-5">
            <StripeCard {...data} />
            {data.mode !== 'off' && <OfferForm planName={data.masteryName} />}
          </div>
        )}
      </Loaded>
    </>
  );
}

function StripeCard({
  mode,
  hasWebhookSecret,
  webhookUrl,
  collectVat,
}: Reply<'GET /api/admin/billing'>): ReactNode {
  const { tone, label, text } = MODES[mode];
  return (
    <Card title="Stripe" aside={<Badge tone={tone}>{label}</Badge>}>
      <div className="grid gap-3">
        <p>
          {text} VAT collection is {collectVat ? 'on' : 'off'}.
        </p>
        {mode === 'off' && (
          <Notice kind="info">
            Add your key as <code>STRIPE_SECRET_KEY</code>, then run <code>npm run stripe</code> to create the
            prices.
          </Notice>
        )}
        {!hasWebhookSecret && (
          <Notice kind="warning">
            In Stripe, add a webhook for <code className="wrap-anywhere">{webhookUrl}</code>, and set its
            secret as <code>STRIPE_WEBHOOK_SECRET</code>. Until then a renewal or a cancellation can take a
            day to show here.
          </Notice>
        )}
      </div>
    </Card>
  );
}
