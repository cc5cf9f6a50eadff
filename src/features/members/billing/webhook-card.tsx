import type { ReactNode } from 'react';
import { formatMoment } from '#domain/time/format.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { Facts } from '#ui/facts.tsx';
import { Notice } from '#ui/notice.tsx';
import type { SetUp } from './use-set-up.ts';

const HEALTH = {
  off: { tone: 'bad', label: 'Not set up' },
  refusing: { tone: 'bad', label: 'Refusing events' },
  waiting: { tone: 'muted', label: 'No event yet' },
  receiving: { tone: 'good', label: 'Receiving' },
} as const;

function healthOf({ hasWebhookSecret, lastEventAt, lastRefusedAt }: SetUp): keyof typeof HEALTH {
  if (!hasWebhookSecret) return 'off';
  if (lastRefusedAt && lastRefusedAt > (lastEventAt ?? '')) return 'refusing';
  return lastEventAt ? 'receiving' : 'waiting';
}

export function WebhookCard(setUp: SetUp): ReactNode {
  const { webhookUrl, lastEventAt, lastRefusedAt } = setUp;
  const health = healthOf(setUp);
  const facts = {
    Address: webhookUrl,
    'Last event': lastEventAt ? formatMoment(lastEventAt) : 'None',
    'Last refused': lastRefusedAt && formatMoment(lastRefusedAt),
  };
  return (
    <Card title="Webhook" aside={<Badge tone={HEALTH[health].tone}>{HEALTH[health].label}</Badge>}>
      <div className="grid gap-3">
        <Facts facts={facts} />
        {health === 'off' && (
          <Notice kind="warning">
            In Stripe, add a webhook for this address, and set its secret as{' '}
            <code>STRIPE_WEBHOOK_SECRET</code>. Until then a renewal or a cancellation can take a day to show
            here.
          </Notice>
        )}
        {health === 'refusing' && (
          <Notice kind="warning">
            The last event had the wrong signature. Check that <code>STRIPE_WEBHOOK_SECRET</code> is this
            webhook’s secret.
          </Notice>
        )}
      </div>
    </Card>
  );
}
