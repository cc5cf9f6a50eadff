import type { ReactNode } from 'react';
import { formatPence } from '#domain/billing/money.ts';
import { formatDay } from '#domain/time/format.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import type { Billing } from './queries.ts';

export function PaymentsCard({ billing: { payments } }: { billing: Billing }): ReactNode {
  if (payments.length === 0) return null;
  return (
    <Card title="Recent payments">
      <ul>
        {payments.map(({ id, paidAt, amount, refunded }) => (
          <li key={id} className="flex flex-wrap items-center gap-x-4 border-t py-3 last:pb-0">
            <span className="flex-1 whitespace-nowrap">{formatDay(paidAt)}</span>
            {refunded > 0 && <Badge>{formatPence(refunded)} refunded</Badge>}
            <span className="font-semibold tabular-nums">{formatPence(amount)}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
