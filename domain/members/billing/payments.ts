import * as z from 'zod';
import { sumByCurrency, type Money } from '#domain/money/money.ts';
import { moneySchema } from '#domain/money/schema.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { amountRefundable } from './payment-sums.ts';

const disputeSchema = z.object({
  id: z.string(),
  status: z.enum(['open', 'won', 'lost']),
  /** What the bank has taken back. It is nothing once a dispute is won, or while the bank is only asking. */
  withheld: z.int(),
  refundable: z.boolean(),
  respondBy: z.date().nullable(),
});
export type Dispute = z.output<typeof disputeSchema>;

/** Money taken. */
export const paymentSchema = moneySchema.extend({
  /** Null unless it is for a membership. */
  subscriptionId: z.string().nullable(),
  refunded: z.int(),
  dispute: disputeSchema.nullable().default(null),
  paidAt: z.date(),
});
export type Payment = z.output<typeof paymentSchema>;

/** The money-back guarantee runs from a member's first payment, and returns all that they have not had back. */
export function openGuarantee(
  payments: Payment[],
  guaranteeDays: number,
  now: Date,
): (Money & { others: Money[]; until: Date }) | null {
  const owed = payments.map((payment) => ({ ...payment, amount: amountRefundable(payment) }));
  const currency = owed.find(({ amount }) => amount > 0)?.currency;
  if (!currency) return null;
  const [sum, ...others] = sumByCurrency(owed, currency);
  const firstPaidAt = new Date(Math.min(...payments.map(({ paidAt }) => paidAt.getTime())));
  const until = after(firstPaidAt, guaranteeDays * DAY);
  return now < until ? { ...sum, others, until } : null;
}
