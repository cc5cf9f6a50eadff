import type { Fees } from '#domain/members/billing/fees.ts';
import { amountsKept } from '#domain/members/billing/payment-sums.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { paymentsOf } from './collections.ts';

export async function readFees({ db, catalogue }: Dependencies, memberId: string): Promise<Fees> {
  const { docs } = await paymentsOf(db, memberId).get();
  const [{ amount, currency }, ...otherFees] = amountsKept(
    docs.map((payment) => payment.data()),
    catalogue.pricing.currency,
  );
  return { feesPaid: amount, currency, otherFees };
}
