import { formatSums, sumByCurrency, type Money } from '#domain/money/money.ts';
import type { Fees } from './fees.ts';

interface Sums extends Money {
  refunded: number;
  dispute: { withheld: number; refundable: boolean } | null;
}

/** What the business still has of these payments: in its own currency, then in any other. */
export function amountsKept(payments: Sums[], own: string): [Money, ...Money[]] {
  const kept = payments.map(({ amount, currency, refunded, dispute }) => ({
    currency,
    amount: Math.max(0, amount - refunded - (dispute?.withheld ?? 0)),
  }));
  return sumByCurrency(kept, own);
}

export function formatFees({ feesPaid: amount, currency, otherFees }: Fees): string {
  return formatSums([{ amount, currency }, ...otherFees]);
}

export function amountRefundable({ amount, refunded, dispute }: Sums): number {
  return dispute?.refundable === false ? 0 : amount - refunded;
}
