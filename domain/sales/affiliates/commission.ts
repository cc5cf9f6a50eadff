import * as z from 'zod';
import { amountsKept } from '#domain/members/billing/payment-sums.ts';
import type { Payment } from '#domain/members/billing/payments.ts';
import type { Money } from '#domain/money/money.ts';

/** A partner's money in one currency. */
export const balanceSchema = z.object({
  currency: z.string(),
  /** Earned on payments that are still within the guarantee. */
  waiting: z.int(),
  /** Below nothing after a refund of what was paid out. That comes off what they earn next. */
  owed: z.int(),
  paid: z.int(),
  /** What the last export said was owed, until that is marked paid. */
  exported: z.int(),
});
export type Balance = z.output<typeof balanceSchema>;

/** On what the business still has of a payment, rounded down. */
export function commissionOn(payment: Omit<Payment, 'subscriptionId' | 'paidAt'>, percent: number): number {
  const [{ amount }] = amountsKept([payment], payment.currency);
  return Math.floor((amount * Math.round(percent * 100)) / 10_000);
}

export function balanceIn(balances: Balance[], currency: string): Balance {
  const found = balances.find((balance) => balance.currency === currency);
  return found ?? { currency, waiting: 0, owed: 0, paid: 0, exported: 0 };
}

function changed(balances: Balance[], currency: string, change: (balance: Balance) => Balance): Balance[] {
  const others = balances.filter((balance) => balance.currency !== currency);
  return [...others, change(balanceIn(balances, currency))].sort((a, b) =>
    a.currency.localeCompare(b.currency),
  );
}

type Earning = Money & { isDue: boolean };

/** The balances once one commission has gone from `before` to `now`. */
export function withEarning(balances: Balance[], before: Earning | undefined, now: Earning): Balance[] {
  return changed(balances, now.currency, (balance) => {
    const moved = { ...balance };
    if (before) moved[before.isDue ? 'owed' : 'waiting'] -= before.amount;
    moved[now.isDue ? 'owed' : 'waiting'] += now.amount;
    return moved;
  });
}

export function withPayout(balances: Balance[], { amount, currency }: Money): Balance[] {
  return changed(balances, currency, (balance) => ({
    ...balance,
    owed: balance.owed - amount,
    paid: balance.paid + amount,
    exported: 0,
  }));
}
