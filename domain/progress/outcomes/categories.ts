import { LOCALE } from '#business';
import { currencySign } from '#domain/money/money.ts';

export const OUTCOME_CATEGORIES = ['Business', 'Wealth', 'Reputation', 'Health', 'Personal'] as const;

const CURRENCY_WORDS = {
  gbp: 'pounds?(?: sterling)?',
  usd: 'dollars?',
  eur: 'euros?',
  jpy: 'yen',
  inr: 'rupees?',
};

/** So that "GBP" and "pounds" are money too, and count towards the member's logged results. */
export function usualUnit(unit: string): string {
  return Object.entries(CURRENCY_WORDS).reduce(
    (text, [code, words]) =>
      text.replace(new RegExp(`^(?:${code}|${words})\\b`, 'i'), () => currencySign(code)),
    unit.replace(/^per ?cent\b/i, '%'),
  );
}

/** As "$", "€ a month" and "CHF" are. */
export function isMoney(unit: string): boolean {
  const [first = ''] = unit.split(/[\s/]/);
  return /\p{Sc}|^(kr|R|zł|Kč)$/u.test(first) || Intl.supportedValuesOf('currency').includes(first);
}

/** The part of a unit that is a sign, which is all that a chart's axis has room for. */
export function symbolOf(unit: string): string {
  return /^[\p{Sc}%]/u.exec(unit)?.[0] ?? '';
}

export function formatAmount(value: number, unit: string): string {
  const digits = Math.abs(value).toLocaleString(LOCALE, { maximumFractionDigits: 2 });
  const symbol = symbolOf(unit);
  const figure = symbol === '%' ? `${digits}%` : symbol + digits;
  return `${value < 0 ? '−' : ''}${figure} ${unit.slice(symbol.length).trim()}`.trimEnd();
}

/** A change since the baseline. Where lower is better, a fall is a saving, and is never written as a loss. */
export function formatResult({
  baseline,
  target,
  current,
  unit,
}: Record<'baseline' | 'target' | 'current', number> & { unit: string }): string {
  if (current === baseline) return 'No change';
  const size = formatAmount(Math.abs(current - baseline), unit);
  if (target < baseline) return `${size} ${current < baseline ? 'saved' : 'more spent'}`;
  return `${current > baseline ? '+' : '−'}${size}`;
}
