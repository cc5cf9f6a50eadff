import type { ReactNode } from 'react';
import { formatMoney } from '#domain/money/money.ts';
import { formatDay } from '#domain/time/format.ts';
import { Card } from '#ui/card.tsx';
import { PaymentBadges } from './payment-badges.tsx';
import type { Billing } from './queries.ts';

export function PaymentsCard({ billing: { payments } }: { billing: Billing }): ReactNode {
  if (payments.length === 0) return null;
  return (
    <Card title="Recent payments">
      <ul>
        {payments.map((payment) => (
          <li key={payment.id} className="flex flex-wrap items-center gap-x-4 border-t py-3 last:pb-0">
            <span className="flex-1 whitespace-nowrap">{formatDay(payment.paidAt)}</span>
            <PaymentBadges {...payment} />
            <span className="font-semibold tabular-nums">
              {formatMoney(payment.amount, payment.currency)}
            </span>
          </li>
        ))}
      </ul>
    </Card>
  );
}
