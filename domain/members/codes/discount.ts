import { leastCharge } from '#domain/money/least-charge.ts';
import { formatMoney, type Money } from '#domain/money/money.ts';
import { smallestStep } from '#domain/money/written-money.ts';
import { plural } from '#domain/text/counts.ts';
import { monthsAfter } from '#domain/time/months.ts';
import type { Interval } from '../billing/intervals.ts';
import type { Terms as OfferTerms } from '../offers/terms.ts';
import type { CodeTerms } from './code.ts';

type Terms = Pick<CodeTerms, 'percent' | 'amount' | 'months'>;

/** A fraction of a penny goes the buyer's way, and so does a remainder that is too small for Stripe to charge. */
function less({ amount, currency }: Money, off: number): number {
  const step = smallestStep(currency);
  const left = amount - Math.ceil(off / step) * step;
  return left < leastCharge(currency) ? 0 : left;
}

export interface PlanPrice {
  /** What each reduced payment is. */
  amount: number;
  /** How many there are. */
  payments: number;
}

/** A code for some months takes those months' worth off a yearly price, or a free month would be a free year. */
export function planPriceWith(
  { percent, amount, months }: Terms,
  price: Money & { interval: Interval },
): PlanPrice {
  const share = price.interval === 'year' && months !== null ? months : undefined;
  const off =
    percent === null ? (amount ?? 0) * (share ?? 1) : (price.amount * percent * (share ?? 12)) / (100 * 12);
  return { amount: less(price, off), payments: price.interval === 'month' ? (months ?? 1) : 1 };
}

/** What each of an offer's `count` payments comes to. An amount off is shared among them. */
function offerPriceWith({ percent, amount }: Terms, each: Money, count = 1): number {
  return less(each, percent === null ? (amount ?? 0) / count : (each.amount * percent) / 100);
}

/** An offer as it is sold with a code. Instalments go if there is nothing to spread, or too little. */
export function offerWith<Offer extends Pick<OfferTerms, 'currency' | 'price' | 'instalments'>>(
  code: Terms,
  offer: Offer,
): Offer {
  const { currency, instalments: usual } = offer;
  const price = offerPriceWith(code, { amount: offer.price, currency });
  const amount = usual && price > 0 && offerPriceWith(code, { ...usual, currency }, usual.count);
  return { ...offer, price, instalments: amount ? { ...usual, amount } : null };
}

/** Such as "a month for 3 months, then £297 a month". */
export function lastingInWords({ payments }: PlanPrice, usual: Money & { interval: Interval }): string {
  const span = payments > 1 ? `a month for ${plural(payments, 'month')}` : `for the first ${usual.interval}`;
  return `${span}, then ${formatMoney(usual.amount, usual.currency)} a ${usual.interval}`;
}

/**
 * How long Stripe's coupon must last to cover these payments and no more. Its months run from Checkout, so a trial
 * uses some of them. Null is for one payment that is taken at once.
 */
export function couponMonths(payments: number, now: Date, firstChargeAt: Date | null): number | null {
  if (!firstChargeAt) return payments > 1 ? payments : null;
  const last = monthsAfter(firstChargeAt, payments - 1);
  let months = payments;
  while (monthsAfter(now, months) <= last) months++;
  return months;
}
