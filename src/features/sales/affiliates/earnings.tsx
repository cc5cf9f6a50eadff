import type { ReactNode } from 'react';
import { formatMoney } from '#domain/money/money.ts';
import { formatDate } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Card } from '#ui/card.tsx';
import { Paged } from '#ui/paged.tsx';
import { Empty } from '#ui/states.tsx';

type Earning = Reply<'GET /api/partner/earnings'>['items'][number];

function standing({ amount, accrued, currency, isDue, dueOn }: Earning): string {
  if (amount === 0 && accrued > 0) return `${formatMoney(accrued, currency)} reversed`;
  const state = isDue ? 'Cleared' : `Waits until ${formatDate(dueOn, 'short')}`;
  return amount < accrued ? `${state}. ${formatMoney(accrued - amount, currency)} reversed` : state;
}

export function Earnings(): ReactNode {
  const empty = (
    <Empty title="Nothing earned yet">Each payment by somebody whom you introduced will show here.</Empty>
  );
  return (
    <Card title="Earnings">
      <Paged query={usePages('GET /api/partner/earnings', { query: { limit: 10 } })} empty={empty}>
        {(earnings) => (
          <ul className="divide-y">
            {earnings.map((earning) => (
              <li key={earning.id} className="flex justify-between gap-4 py-3 first:pt-0 last:pb-0">
                <div>
                  {formatDate(earning.paidOn)}
                  <p className="text-sm text-muted">
                    {earning.percent}% of a payment. {standing(earning)}.
                  </p>
                </div>
                <strong>{formatMoney(earning.amount, earning.currency)}</strong>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Card>
  );
}
