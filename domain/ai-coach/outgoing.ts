import { firstName } from '../text/words.ts';

const EMAIL = /[^\s@"<>(]{1,64}@[^\s@"<>]+\.\p{L}{2,}/gu;

/** Text for an outside model, without any email address or the rest of the person's name, wherever they typed it. */
export function withoutIdentity(text: string, fullName = ''): string {
  const [, ...rest] = fullName.slice(fullName.indexOf(firstName(fullName))).match(/[\p{L}\p{M}]+/gu) ?? [];
  const surnames = new Set(rest.filter((word) => /^\p{Lu}./u.test(word) || word === rest.at(-1)));
  return text
    .replace(EMAIL, '[email]')
    .replace(/[\p{L}\p{M}]+/gu, (word) => (surnames.has(word) ? '[surname]' : word));
}

/** A model never states a price or a discount to a visitor. Those come from the catalogue, word for word. */
export function namesAPrice(text: string): boolean {
  return /[£$€%]|\b(pounds?|quid|gbp|dollars?|euros?|per ?cent|half[ -]price)\b|\d\s*(\/|a |per |each )\s*(mo|year|yr|annum)|\b(costs?|prices?|fees?)\b[^.]{0,30}\d/i.test(
    text,
  );
}
