import { useState, type ReactNode } from 'react';
import { intervalAskedFor, type Interval } from '#domain/members/billing/intervals.ts';
import { formatMoney } from '#domain/money/money.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { CheckList } from '#ui/check-list.tsx';
import { Notice } from '#ui/notice.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { goTo, type Billing } from './queries.ts';

export function PlanChooser({ billing }: { billing: Billing }): ReactNode {
  const [interval, setInterval] = useState(
    () => intervalAskedFor(new URLSearchParams(location.search)) ?? billing.preferredInterval,
  );
  const { plans, canPay, contactEmail, firstChargeAt, yearlySavingPercent, masteryName } = billing;
  const contact = (
    <a href={`mailto:${contactEmail}`} className="link">
      {contactEmail}
    </a>
  );
  const hasBoth = plans.some(({ prices }) => prices.month && prices.year);
  const panel = (id: Interval): ReactNode => (
    <div className={`grid gap-4 ${[1, 2, 4].includes(plans.length) ? 'md:grid-cols-2' : 'xl:grid-cols-3'}`}>
      {plans.map((plan) => (
        <PlanOption key={plan.id} plan={plan} interval={id} billing={billing} />
      ))}
    </div>
  );

  return (
    <Card
      title="Choose a plan"
      aside={
        canPay && (firstChargeAt ? `Nothing to pay until ${formatDay(firstChargeAt)}` : 'Cancel at any time')
      }
    >
      {!canPay && (
        <div className="mb-4">
          <Notice kind="info">Online payment is not set up yet. To join, write to {contact}.</Notice>
        </div>
      )}
      {hasBoth ? (
        <Tabs
          label="How often to pay"
          selected={interval}
          onSelect={setInterval}
          tabs={[
            { id: 'month', label: 'Monthly', panel: panel('month') },
            {
              id: 'year',
              label: yearlySavingPercent > 0 ? `Yearly, save ${yearlySavingPercent}%` : 'Yearly',
              panel: panel('year'),
            },
          ]}
        />
      ) : (
        panel(interval)
      )}
      <p className="mt-5 text-sm text-muted">
        The price shown is what you pay.{' '}
        {masteryName && (
          <>
            For {masteryName}, write to {contact}.
          </>
        )}
      </p>
    </Card>
  );
}

function PlanOption({
  plan,
  interval: wanted,
  billing,
}: {
  plan: Billing['plans'][number];
  interval: Interval;
  billing: Billing;
}): ReactNode {
  const { id, name, description, prices, keyFeatures } = plan;
  const interval = prices[wanted] === undefined ? (wanted === 'year' ? 'month' : 'year') : wanted;
  const price = prices[interval];
  const { canTry, currency, membership } = billing;
  const isTheirs = id === membership.plan;
  return (
    <div className={`flex flex-col gap-3 rounded-xl border p-5 ${isTheirs ? 'border-ink' : ''}`}>
      <div className="flex items-center justify-between gap-2">
        <h3 className="font-serif text-xl">{name}</h3>
        {membership.daysLeft > 0 && isTheirs && <Badge tone="mind">Trying now</Badge>}
      </div>
      <p className="text-muted">
        <span className="font-serif text-4xl text-ink">{price ? formatMoney(price, currency) : 'Free'}</span>
        {price ? ` a ${interval}` : ''}
      </p>
      <p className="text-[0.9375rem] text-muted">{description}</p>
      {!price && !membership.hasAccess && (
        <ActionButton
          variant="secondary"
          pendingLabel="Switching..."
          onPress={() => api('PUT /api/billing/trial', { body: { plan: id } })}
        >
          Carry on with {name}
        </ActionButton>
      )}
      {price !== 0 && billing.canPay && (
        <ActionButton
          variant={isTheirs ? 'primary' : 'secondary'}
          pendingLabel="Opening Stripe..."
          onPress={() => api('POST /api/billing/checkout', { body: { plan: id, interval } }).then(goTo)}
        >
          Choose {name}
        </ActionButton>
      )}
      <CheckList items={keyFeatures.slice(0, 5)} className="mt-1 flex-1 text-[0.9375rem]" />
      {price !== 0 && canTry && !isTheirs && (
        <ActionButton
          variant="quiet"
          pendingLabel="Switching..."
          onPress={() => api('PUT /api/billing/trial', { body: { plan: id } })}
        >
          Try {name} free
        </ActionButton>
      )}
    </div>
  );
}
