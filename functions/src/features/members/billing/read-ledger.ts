import * as z from 'zod';
import { amountsKept } from '#domain/members/billing/payment-sums.ts';
import { moneySchema } from '#domain/money/schema.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { dashboardUrl } from '#providers/stripe/names.ts';
import { billingAccounts, paymentsOf } from './collections.ts';
import { asRow, paymentRow } from './list-payments.ts';

export const ledgerView = z.object({
  stripeCustomer: z.object({ id: z.string(), url: z.string() }).nullable(),
  payments: z.array(paymentRow),
  /** Less refunds and what banks have taken back: in the business's currency, and in any other. */
  totalRevenue: z.int(),
  currency: z.string(),
  otherRevenue: z.array(moneySchema),
});

/** One member's money, for staff. */
export async function readLedger(
  { db, stripe, catalogue }: Dependencies,
  memberId: string,
): Promise<z.input<typeof ledgerView>> {
  const [account, paid] = await Promise.all([
    billingAccounts.in(db).doc(memberId).get(),
    paymentsOf(db, memberId).get(),
  ]);
  const id = account.data()?.customerId;
  const payments = paid.docs.map((payment) => asRow(catalogue, { ...payment.data(), id: payment.id }));
  const [{ amount, currency }, ...otherRevenue] = amountsKept(payments, catalogue.pricing.currency);
  return {
    stripeCustomer: id ? { id, url: dashboardUrl('customers', id, stripe.mode === 'live') } : null,
    payments: payments.sort((a, b) => b.paidAt.getTime() - a.paidAt.getTime()),
    totalRevenue: amount,
    currency,
    otherRevenue,
  };
}
