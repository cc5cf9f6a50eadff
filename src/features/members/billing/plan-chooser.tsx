import { useState, type ReactNode } from 'react';
import { intervalAskedFor, type Interval } from '#domain/members/billing/intervals.ts';
import { formatMoney } from '#domain/money/money.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { reloadAndThrow } from '#lib/api/query-client.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { linkTag } from '#lib/link-tags.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { CheckList } from '#ui/check-list.tsx';
import { Notice } from '#ui/notice.tsx';
import { Failed, Loading } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { CodeField } from '../codes/code-field.tsx';
import { goTo, type Billing } from './queries.ts';

export function PlanChooser({ billing }: { billing: Billing }): ReactNode {
  const [interval, setInterval] = useState(
    () => intervalAskedFor(new URLSearchParams(location.search)) ?? billing.preferredInterval,
  );
  const { plans, canPay, contactEmail, firstChargeAt, yearlySavingPercent, masteryName } = billing;
  const [code, setCode] = useState(() => linkTag('code') ?? billing.code);
  const check = useRead('GET /api/billing/code', { query: { code }, enabled: code !== '', gcTime: 0 });
  const contact = (
    <a href={`mailto:${contactEmail}`} className="link">
      {contactEmail}
    </a>
  );
  const hasBoth = plans.some(({ prices }) => prices.month && prices.year);
  // No price is offered until it is known whether the code works.
  const unknown = check.error ? (
    <Failed error={check.error} onRetry={() => void check.refetch()} />
  ) : (
    <Loading />
  );
  const panel = (id: Interval): ReactNode =>
    code && !check.data ? (
      unknown
    ) : (
      <div className={`grid gap-4 ${[1, 2, 4].includes(plans.length) ? 'md:grid-cols-2' : 'xl:grid-cols-3'}`}>
        {plans.map((plan) => (
          <PlanOption key={plan.id} plan={plan} interval={id} billing={billing} code={check.data} />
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
      {canPay && (
        <div className="mb-3 grid gap-2">
          {check.data && (
            <Notice kind={check.data.works ? 'success' : 'warning'}>{check.data.message}</Notice>
          )}
          <CodeField code={code} onChange={setCode} />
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
        The price shown is what you pay. {check.data?.works && 'The code ends if you later change plan.'}{' '}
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
  code,
}: {
  plan: Billing['plans'][number];
  interval: Interval;
  billing: Billing;
  code: Reply<'GET /api/billing/code'> | undefined;
}): ReactNode {
  const { id, name, description, prices, keyFeatures } = plan;
  const interval = prices[wanted] === undefined ? (wanted === 'year' ? 'month' : 'year') : wanted;
  const price = prices[interval];
  const { canTry, currency, membership } = billing;
  const reduced = code?.prices[`${id}:${interval}`];
  const body = { plan: id, interval, code: reduced && code?.code };
  const isTheirs = id === membership.plan;
  return (
    <div className={`flex flex-col gap-3 rounded-xl border p-5 ${isTheirs ? 'border-ink' : ''}`}>
      <div className="flex items-center justify-between gap-2">
        <h3 className="font-serif text-xl">{name}</h3>
        {membership.daysLeft > 0 && isTheirs && <Badge tone="mind">Trying now</Badge>}
      </div>
      <p className="text-muted">
        <span className="font-serif text-4xl text-ink">
          {reduced?.figure ?? (price ? formatMoney(price, currency) : 'Free')}
        </span>
        {price ? ` ${reduced?.note ?? `a ${interval}`}` : ''}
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
          onPress={() => api('POST /api/billing/checkout', { body }).then(goTo, reloadAndThrow)}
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
