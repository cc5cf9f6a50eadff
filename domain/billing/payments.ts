import * as z from 'zod';
import { after, DAY } from '../time/durations.ts';

/** Money taken for a membership. Amounts are in pence. */
export const paymentSchema = z.object({
  subscriptionId: z.string(),
  amount: z.int(),
  refunded: z.int(),
  paidAt: z.date(),
});
export type Payment = z.output<typeof paymentSchema>;

/** The money-back guarantee runs from a member's first payment, and returns all that they have paid. */
export function openGuarantee(
  payments: Payment[],
  guaranteeDays: number,
  now: Date,
): { amount: number; until: Date } | null {
  const amount = payments.reduce((sum, payment) => sum + payment.amount - payment.refunded, 0);
  if (amount === 0) return null;
  const firstPaidAt = new Date(Math.min(...payments.map(({ paidAt }) => paidAt.getTime())));
  const until = after(firstPaidAt, guaranteeDays * DAY);
  return now < until ? { amount, until } : null;
}
