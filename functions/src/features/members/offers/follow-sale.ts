import type { Payment } from '#domain/members/billing/payments.ts';
import { amountsKept } from '#domain/members/billing/payment-sums.ts';
import { chargesOf } from '#domain/members/offers/terms.ts';
import { after, DAY, MINUTE } from '#domain/time/durations.ts';
import type { FoundSale } from '#providers/stripe/sales.ts';
import type { Purchase } from './collections.ts';

/** A payment from a bank account can take this long to clear, or to fail. */
const CLEARS_WITHIN = 21 * DAY;
/** About as long as a cardholder has to dispute a payment. Later news still comes by its event. */
const WATCHED_FOR = 120 * DAY;
const CLOSED_KEPT = 30 * DAY;

function unpaid(before: Purchase, sale: FoundSale | undefined, now: Date): Purchase {
  const isClearing = sale?.status === 'complete' && now < after(before.lapsesAt, CLEARS_WITHIN);
  const canBePaid = sale ? sale.status === 'open' : before.state === 'open' && now < before.lapsesAt;
  if (!isClearing && !canBePaid)
    return {
      ...before,
      state: 'closed',
      reviewAt: null,
      expireAt: before.expireAt ?? after(now, CLOSED_KEPT),
    };
  const soon = after(now, isClearing ? DAY : 5 * MINUTE);
  return { ...before, reviewAt: before.lapsesAt > now ? before.lapsesAt : soon };
}

/** An order that a code made free has no payment to show for it. */
export function isBought({ terms }: Purchase, sale: FoundSale | undefined): boolean {
  return terms.price === 0 ? sale?.status === 'complete' : Boolean(sale?.payments.length);
}

/** With no money to give back, a refund withdraws it. */
function free(before: Purchase, now: Date): Purchase {
  return {
    ...before,
    state: 'paid',
    paidAt: before.paidAt ?? now,
    isStopped: before.refundedBecause !== '',
    reviewAt: before.memberId ? null : after(now, DAY),
    expireAt: null,
  };
}

/** A purchase as it stands, given what Stripe has and every payment that the books hold for it. */
export function followSale(
  before: Purchase,
  sale: FoundSale | undefined,
  payments: Payment[],
  { now, graceDays }: { now: Date; graceDays: number },
): Purchase {
  const known = { ...before, customerId: sale?.customerId ?? before.customerId };
  if (payments.length === 0) return isBought(known, sale) ? free(known, now) : unpaid(known, sale, now);

  const { count, amount } = chargesOf(before.terms, before.payBy);
  const times = payments.map(({ paidAt }) => paidAt.getTime());
  const paid = payments.reduce((sum, payment) => sum + payment.amount, 0);
  const invoices = sale?.invoices.length ? sale.invoices : before.invoices;
  const isShort = paid < count * amount;
  const subscription = sale?.subscription?.state === 'canceled' ? undefined : sale?.subscription;
  const running =
    isShort && subscription
      ? {
          nextAt: invoices.length < count && !subscription.onHold ? subscription.periodEndsAt : null,
          owedSince:
            subscription.state === 'suspended' ? (invoices.at(-1)?.at ?? now) : subscription.owedSince,
        }
      : null;
  const graceEndsAt = running?.owedSince && after(running.owedSince, graceDays * DAY);
  const isWatched = running !== null || !before.memberId || now.getTime() < Math.max(...times) + WATCHED_FOR;
  const tomorrow = after(now, DAY);
  return {
    ...known,
    state: 'paid',
    paidAt: new Date(Math.min(...times)),
    paid,
    returned: paid - amountsKept(payments, before.terms.currency)[0].amount,
    invoices,
    running,
    isStopped: isShort && (!running || Boolean(graceEndsAt && graceEndsAt <= now)),
    reviewAt:
      graceEndsAt && graceEndsAt > now && graceEndsAt < tomorrow ? graceEndsAt : isWatched ? tomorrow : null,
    expireAt: null,
  };
}
