import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { NAMES } from '#business';
import { formatMoney } from '#domain/money/money.ts';
import { paths } from '#domain/site/paths.ts';
import type { Pillar } from '#domain/site/pillars.ts';
import { LapsedNotice } from '#features/members/public.ts';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Few } from '#ui/few.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { useWide } from '#ui/use-wide.ts';
import { PaceBadge } from './outcome-bars.tsx';
import { OutcomeCard } from './outcome-card.tsx';
import { OutcomeForm } from './outcome-form.tsx';
import { useTracker, type Tracker } from './queries.ts';
import { ReturnCards } from './return-card.tsx';

export function OutcomeTracker(): ReactNode {
  const id = useSearchParams()[0].get('id');
  return (
    <Loaded query={useTracker()}>{(tracker) => <Tiers key={id} tracker={tracker} soughtId={id} />}</Loaded>
  );
}

function Tiers({ tracker, soughtId }: { tracker: Tracker; soughtId: string | null }): ReactNode {
  const { today, outcomes, tiers, ownTier, locked, currency } = tracker;
  const [selected, select] = useState<Pillar>(
    (
      outcomes.find(({ id }) => id === soughtId) ??
      outcomes.find(({ tier }) => tier === ownTier) ??
      outcomes[0]
    )?.tier ?? ownTier,
  );
  const isWide = useWide();
  const isSpread = outcomes.some(({ tier }) => tier !== outcomes[0]?.tier);
  const shown = outcomes.filter(({ tier }) => tier === selected);

  const tabs = tiers.map((tier) => ({
    id: tier.id,
    label: tier.hasOwnPlan ? `${NAMES[tier.id]} ${formatMoney(tier.price, currency)}` : NAMES[tier.id],
    panel: tier.id === selected && (
      <div className="grid items-start gap-5 xl:grid-cols-[2fr_1fr]">
        <div className="grid min-w-0 gap-5">
          {shown.map((outcome, index) => (
            <OutcomeCard
              key={outcome.id}
              outcome={outcome}
              today={today}
              currency={currency}
              locked={locked}
              open={index === 0 || (isWide && index < 3)}
              isSought={outcome.id === soughtId}
            />
          ))}
          {shown.length === 0 && (
            <Card>
              <Empty title={`No ${NAMES[tier.id].toLowerCase()} outcome yet`}>
                Choose one figure that you want to move, and say where it is today.
              </Empty>
            </Card>
          )}
        </div>
        <ReturnCards tier={tier} tracker={tracker} />
      </div>
    ),
  }));

  return (
    <>
      <div className="mb-5 flex flex-wrap items-center justify-between gap-3">
        <p className="text-muted">
          Each outcome is judged against a steady pace from its baseline to its target.
        </p>
        {locked ? (
          <LapsedNotice />
        ) : (
          <DialogButton label="Add an outcome" variant="primary">
            {(close) => (
              <OutcomeForm
                today={today}
                tier={selected}
                currency={currency}
                onSaved={(tier) => {
                  close();
                  select(tier);
                }}
              />
            )}
          </DialogButton>
        )}
      </div>
      {isSpread && (
        <Card title="All your outcomes" className="mb-5">
          <div className="grid gap-2">
            <Few first={4} isList>
              {outcomes.map(({ id, name, percent, status }) => (
                <li key={id}>
                  <a
                    href={paths.outcome(id)}
                    className="group flex min-h-11 items-center gap-3 py-1.5 text-[0.9375rem]"
                  >
                    <span className="mr-auto font-medium wrap-anywhere group-hover:underline">{name}</span>{' '}
                    <span className="text-muted tabular-nums">{percent}%</span> <PaceBadge status={status} />
                  </a>
                </li>
              ))}
            </Few>
          </div>
        </Card>
      )}
      <Tabs label="Tier" tabs={tabs} selected={selected} onSelect={select} />
    </>
  );
}
