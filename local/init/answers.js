// Each reader takes an answer as it was typed. It gives what goes into the content, or throws what to say instead.
import { findCountry } from './countries.js';

export class BadAnswer extends Error {}

/**
 * @typedef {{ id: string, name: string, price?: string, yearlyPrice?: string, sessions: number }} Plan
 * @typedef {{ name: string, country: string, currency: string, timeZone: string, colour: string, plans: Plan[] }} Answers
 */

const COLOURS = {
  red: '#B3372A',
  orange: '#B4530A',
  gold: '#8A6A10',
  green: '#22694A',
  teal: '#0F6B6B',
  blue: '#1F5FAE',
  navy: '#1F3566',
  purple: '#64399C',
  pink: '#B02A6B',
  brown: '#74492B',
  black: '#222222',
};

const US_ZONES = {
  new_york: /^(eastern|e[sd]?t)$/,
  chicago: /^(central|c[sd]?t)$/,
  denver: /^(mountain|m[sd]?t)$/,
  los_angeles: /^(pacific|p[sd]?t)$/,
};
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** @param {string} written */
export function readName(written) {
  const name = written.replace(/\s+/g, ' ').trim();
  if (!name || name.length > 60 || /[{}]/.test(name))
    throw new BadAnswer('Give a name of up to 60 characters, with no { or }.');
  return name;
}

/** @param {string} written */
export function readCountry(written) {
  const country = findCountry(written);
  if (!country)
    throw new BadAnswer(
      `"${written}" is not a country. Give its name in English, or its two letters, like US.`,
    );
  return country;
}

/** @param {string} written */
export function readCurrency(written) {
  const code = written.trim().toUpperCase();
  if (!Intl.supportedValuesOf('currency').includes(code))
    throw new BadAnswer(
      `Give the currency’s three letters, like USD, EUR or JPY${code ? `, not "${written}"` : ''}.`,
    );
  return code;
}

/** @param {string} written */
export function readTimeZone(written) {
  const place =
    written
      .split(',')[0]
      ?.trim()
      .toLowerCase()
      .replace(/ time$/, '') ?? '';
  const wanted =
    Object.entries(US_ZONES).find(([, names]) => names.test(place))?.[0] ?? place.replaceAll(' ', '_');
  const zone = Intl.supportedValuesOf('timeZone').find((one) =>
    `/${one.toLowerCase()}`.endsWith(`/${wanted}`),
  );
  try {
    if (zone ?? wanted.includes('/'))
      return new Intl.DateTimeFormat('en', { timeZone: zone ?? wanted }).resolvedOptions().timeZone;
  } catch {
    // It is refused below.
  }
  throw new BadAnswer(
    `"${written}" is not a time zone. Give the nearest big city, like Chicago or Europe/Paris.`,
  );
}

/** @param {string} written */
export function readColour(written) {
  const text = written.trim().toLowerCase();
  const colour =
    text
      .split(/[\s-]+/)
      .flatMap((word) => Object.entries(COLOURS).filter(([name]) => name === word))[0]?.[1] ??
    /^#?((?:[\da-f]{3}){1,2})$/.exec(text)?.[1]?.replace(/^/, '#');
  if (!colour)
    throw new BadAnswer(
      `"${written}" is not a colour. Give one like #0F6B6B, or one of: ${Object.keys(COLOURS).join(', ')}.`,
    );
  return colour.toUpperCase();
}

/**
 * @param {string} written
 * @param {string} currency
 */
function readAmount(written, currency) {
  const format = new Intl.NumberFormat('en', {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
  });
  const sign = format.formatToParts(1).find(({ type }) => type === 'currency')?.value ?? '';
  const figure = written
    .normalize('NFKC')
    .toUpperCase()
    .replace(currency, '')
    .replace(sign.toUpperCase(), '')
    .trim();
  const [, whole, fraction] = /^(\d+|\d{1,3}(?:[,. ]\d{2,3})*[,. ]\d{3})(?:[.,](\d\d?))?$/.exec(figure) ?? [];
  const amount = Number(`${whole?.replace(/\D/g, '')}.${fraction ?? 0}`);
  const fits = Number.isInteger(amount) || format.resolvedOptions().maximumFractionDigits !== 0;
  if (!(fits && amount < 1_000_000 * (format.resolvedOptions().maximumFractionDigits === 0 ? 100 : 1)))
    throw new BadAnswer(
      `"${written}" is not a price in ${currency}. A plan is paid for monthly or yearly, like "150 a month" or "1,500 a year".`,
    );
  return String(amount);
}

/**
 * Such as "Executive: $1,500 a month, 2 sessions", "Annual: 990 a year", "Starter: free" or "Board: by agreement".
 * @param {string} written
 * @param {string} currency
 * @param {Plan[]} earlier
 * @returns {Plan}
 */
export function readPlan(written, currency, earlier) {
  const [, given = '', terms] =
    /^(.+)[:=]\s*([^:=]+)$/.exec(written.trim()) ??
    /^(.+?)[\s,–—-]+((?:\p{Sc} ?\d|\d{2}|\d,\d|free$|by agreement).*)$/iu.exec(written.trim()) ??
    [];
  if (!terms)
    throw new BadAnswer(
      `Write a plan as its name, a colon and its price, like "Executive: 1500 a month, 2 sessions", not "${written}".`,
    );
  if (earlier.length === 8) throw new BadAnswer('There can be at most 8 plans.');
  const name = readName(given);
  if (earlier.some((plan) => plan.name.toLowerCase() === name.toLowerCase()))
    throw new BadAnswer(`There is already a plan called ${name}.`);
  const slug =
    name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, '')
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 30)
      .replace(/-$/, '') ?? '';
  const isUsable =
    /^[a-z]/.test(slug) &&
    !['none', 'undecided', 'claims', 'pillars', ...earlier.map(({ id }) => id)].includes(slug);

  /** @type {Plan} */
  const plan = { id: isUsable ? slug : `plan-${earlier.length + 1}`, name, sessions: 0 };
  for (const term of terms
    .trim()
    .split(/\s*(?:,\s|;|\bor\b|\band\b|\bwith\b)\s*/i)
    .filter(Boolean)) {
    const count = /^(\w+) (private )?sessions?( (a|per) month)?$/i.exec(term)?.[1]?.toLowerCase() ?? 'none';
    const sessions = NUMBERS.includes(count) ? NUMBERS.indexOf(count) : Number(count);
    const [, amount = '', yearly] =
      /^(.*?)(?:\s*(?:\/|a |per )?\s*(?:(year|yr|yearly|annually)|month|mo|monthly))?$/i.exec(term) ?? [];
    if (Number.isInteger(sessions)) plan.sessions = sessions;
    else if (/^free$/i.test(term)) plan.price = '0';
    else if (!/^(by agreement|custom)$/i.test(term))
      plan[yearly ? 'yearlyPrice' : 'price'] = readAmount(amount, currency);
  }
  if (plan.yearlyPrice === '0' || (plan.price === '0' && plan.yearlyPrice))
    throw new BadAnswer('A free plan has no yearly price. Write "free".');
  if (plan.price === '0' && earlier.some(({ price }) => price === '0'))
    throw new BadAnswer('There can be only one free plan.');
  return plan;
}

/** @param {Plan[]} plans */
export function requireChoosable(plans) {
  if (!plans.some(({ price, yearlyPrice }) => price ?? yearlyPrice))
    throw new BadAnswer('Add a plan that has a price, or is free, so that somebody can join.');
}
