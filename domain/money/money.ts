import { LOCALE } from '#business';
import { allOf } from '#domain/text/counts.ts';

/** An integer of the currency's smallest unit, and the currency's code in lower case, both as Stripe has them. */
export interface Money {
  amount: number;
  currency: string;
}

/** What an amount that was stored without a currency is in. */
export const UNSTATED_CURRENCY = 'gbp';

/** Stripe's own count, which is not always ISO's: it keeps two for the Icelandic króna, which has none. */
export function decimalsOf(currency: string): number {
  if (/bif|clp|djf|gnf|jpy|kmf|krw|mga|pyg|rwf|vnd|vuv|xaf|xof|xpf/.test(currency)) return 0;
  return /bhd|jod|kwd|omr|tnd/.test(currency) ? 3 : 2;
}

/** 9750 pence is 97.5, and 9750 yen is 9750. */
export function inMainUnit(amount: number, currency: string): number {
  return amount / 10 ** decimalsOf(currency);
}

/** With a fraction only when there is one. */
export function formatMoney(amount: number, currency: string): string {
  const figure = inMainUnit(amount, currency);
  const digits = Number.isInteger(figure) ? 0 : decimalsOf(currency);
  const shown = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return figure.toLocaleString(LOCALE, { style: 'currency', currency, ...shown });
}

/** Such as "£97 and US$40". A sum of nothing is shown only if there is no other. */
export function formatSums(sums: Money[]): string {
  const real = sums.filter(({ amount }) => amount !== 0);
  return allOf((real.length > 0 ? real : sums).map(({ amount, currency }) => formatMoney(amount, currency)));
}

/** Two currencies are never added. `first` leads the list, even with nothing in it. */
export function sumByCurrency(amounts: Money[], first: string): [Money, ...Money[]] {
  const sum = (currency: string): Money => ({
    currency,
    amount: amounts.reduce((total, one) => total + (one.currency === currency ? one.amount : 0), 0),
  });
  const others = [...new Set(amounts.map(({ currency }) => currency))].filter(
    (currency) => currency !== first,
  );
  return [sum(first), ...others.map(sum).filter(({ amount }) => amount !== 0)];
}

function written(currency: string, currencyDisplay: 'name' | 'narrowSymbol'): string {
  const parts = new Intl.NumberFormat(LOCALE, { style: 'currency', currency, currencyDisplay }).formatToParts(
    2,
  );
  return parts.find(({ type }) => type === 'currency')?.value ?? currency;
}

/** Such as "British pounds". */
export function currencyName(currency: string): string {
  return written(currency, 'name');
}

export function currencySign(currency: string): string {
  return written(currency, 'narrowSymbol');
}
