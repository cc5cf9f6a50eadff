import type { ReactNode } from 'react';
import { formatFees } from '#domain/members/billing/payment-sums.ts';
import { currencyName, formatMoney } from '#domain/money/money.ts';
import { formatResult, isMoney } from '#domain/progress/outcomes/categories.ts';
import { illustrateReturn } from '#domain/progress/outcomes/roi.ts';
import { Card } from '#ui/card.tsx';
import { CheckList } from '#ui/check-list.tsx';
import { Fold } from '#ui/fold.tsx';
import type { Tracker } from './queries.ts';

function Lines({ lines }: { lines: [string, string][] }): ReactNode {
  return (
    <dl className="divide-y text-[0.9375rem]">
      {lines.map(([label, figure], index) => (
        <div key={index} className="flex justify-between gap-4 py-2">
          <dt className="text-muted">{label}</dt>
          <dd className="font-semibold whitespace-nowrap tabular-nums">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What has really happened comes first, and the illustration second. */
export function ReturnCards({
  tier,
  tracker,
}: {
  tier: Tracker['tiers'][number];
  tracker: Tracker;
}): ReactNode {
  const { currency } = tracker;
  const { annual, conservative, potential, netGain } = illustrateReturn(tier.price);
  // Revenue and costs cannot be added together, so each result stands on its own line.
  const results = tracker.outcomes
    .filter(({ unit, latest }) => isMoney(unit) && latest !== null)
    .map((outcome): [string, string] => [outcome.name, formatResult(outcome)]);

  return (
    <div className="grid gap-5">
      <Card title="Your results">
        <Lines lines={[['Fees paid so far', formatFees(tracker)], ...results]} />
        <p className="mt-2 text-sm text-muted">
          {results.length > 0
            ? 'Changes since your baseline, as you logged them.'
            : `Log an outcome in ${currencyName(currency)}, and its change will show beside your fees.`}
        </p>
      </Card>
      {tier.price > 0 && (tier.hasOwnPlan || tier.roiExpected) && (
        <Fold title="ROI illustration" aside={tier.name}>
          <Lines
            lines={[
              ['A year’s fees, paid monthly', formatMoney(annual, currency)],
              ['Conservative return (3×)', formatMoney(conservative, currency)],
              ['Potential return (10×)', formatMoney(potential, currency)],
              ['Net gain at 3×', formatMoney(netGain, currency)],
            ]}
          />
          <p className="mt-2 text-sm text-muted">
            These are multiples of the fee, and not a forecast or a promise.{' '}
            {tier.roiExpected && `Nor is the ${tier.roiExpected} that this path aims at.`}
          </p>
        </Fold>
      )}
      {tier.guarantees.length > 0 && (
        <Fold
          title="Guarantees"
          aside={tier.id === tracker.ownTier || !tier.hasOwnPlan ? tier.name : `For ${tier.name} members`}
        >
          <CheckList items={tier.guarantees} />
        </Fold>
      )}
    </div>
  );
}
