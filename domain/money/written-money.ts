import { LOCALE } from '#business';
import { ApiError } from '#domain/errors.ts';
import { currencyName, currencySign, decimalsOf, formatMoney } from './money.ts';

type Written = number | string;

/** The most that Stripe takes in one payment. */
const MOST = 99_999_999;

/** The least by which an amount can differ. Stripe wants whole krónur and shillings, and dinars in tens of fils. */
export function smallestStep(currency: string): number {
  if (currency === 'isk' || currency === 'ugx') return 100;
  return decimalsOf(currency) === 3 ? 10 : 1;
}

/** Without the currency's own sign or code. Another currency's stays, and so is refused. */
function figureIn(written: string, currency: string): string {
  const signs = [
    currency,
    formatMoney(0, currency).replace(/[\d\s]/g, ''),
    currencyName(currency),
    currencySign(currency),
  ];
  return signs
    .map((sign) => sign.normalize('NFKC').toLowerCase())
    .sort((a, b) => b.length - a.length)
    .reduce((text, sign) => text.replace(sign, ''), written.normalize('NFKC').toLowerCase())
    .trim();
}

/** An amount as people write it (97, 97.50, "$1,500", "1.500,50 €"), in the currency's smallest unit. */
export function readMoney(written: Written, currency: string, locale = LOCALE): number | { problem: string } {
  const decimals = decimalsOf(currency);
  const point = (0.5).toLocaleString(locale).charAt(1);
  const group = point === '.' ? "[, '’]" : "[. '’]";
  const shape = new RegExp(`^(\\d{1,3}(?:${group}\\d{2,3})*${group}\\d{3}|\\d+)(?:[.${point}](\\d+))?$`);
  const [, whole, fraction = ''] = shape.exec(figureIn(String(written), currency)) ?? [];
  // Three figures after a point are thousands to somebody, unless the currency really has three.
  const isClear = fraction.length <= Math.max(2, decimals) && /^0*$/.test(fraction.slice(decimals));
  const amount = Number(`${whole?.replace(/\D/g, '')}${fraction.padEnd(decimals, '0').slice(0, decimals)}`);
  if (isClear && amount % smallestStep(currency) === 0)
    return amount <= MOST
      ? amount
      : { problem: `can be at most ${formatMoney(MOST - (MOST % 10 ** decimals), currency)}` };
  const example = smallestStep(currency) < 10 ** decimals ? `97 or 247${point}50` : '9700';
  return { problem: `must be an amount in ${currencyName(currency)}, like ${example}, not "${written}"` };
}

/** For a request, whose `field` is refused if it is no amount or is not from `least` to `most`. */
export function requireMoney(
  field: { name: string; label: string },
  written: Written,
  { currency, least, most = MOST }: { currency: string; least: number; most?: number },
): number {
  const amount = readMoney(written, currency);
  if (typeof amount === 'number' && least <= amount && amount <= most) return amount;
  const problem =
    typeof amount === 'number'
      ? `must be from ${formatMoney(least, currency)} to ${formatMoney(most, currency)}`
      : amount.problem;
  throw new ApiError('invalid', `${field.label} ${problem}`, { [field.name]: `${field.label} ${problem}` });
}
