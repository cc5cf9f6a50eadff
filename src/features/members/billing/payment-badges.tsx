import type { ReactNode } from 'react';
import { formatMoney } from '#domain/money/money.ts';
import { Badge } from '#ui/badge.tsx';
import type { Billing } from './queries.ts';

type Payment = Pick<Billing['payments'][number], 'refunded' | 'currency' | 'dispute'>;

/** What has happened to a payment since it was made. Nothing, for most. */
export function PaymentBadges({ refunded, currency, dispute }: Payment): ReactNode {
  return (
    <>
      {refunded > 0 && <Badge tone="caution">{formatMoney(refunded, currency)} refunded</Badge>}
      {dispute?.status === 'open' && <Badge tone="bad">Disputed</Badge>}
      {dispute?.status === 'lost' && (
        <Badge tone="bad">{formatMoney(dispute.withheld, currency)} charged back</Badge>
      )}
      {dispute?.status === 'won' && <Badge>Dispute closed</Badge>}
    </>
  );
}
