import { isTitle, shownName, slugify } from '../text/words.ts';

const EMAIL = /[^\s@"<>(]{1,64}@[^\s@"<>]+\.\p{L}{2,}/gu;
const WORD = /[\p{L}\p{M}]+/gu;

/**
 * Text for an outside model, without any email address or the rest of the person's name, wherever they typed it.
 * A surname can be an ordinary word, such as Price. So in lower case it goes only where it follows a title or
 * another part of the name, or if that is how their profile spells it.
 */
export function withoutIdentity(text: string, fullName = ''): string {
  const parts = (shownName(fullName).match(WORD) ?? []).filter((part) => !isTitle(part));
  const surnames = parts.slice(1).filter((part) => /^\p{Lu}./u.test(part) || part === parts.at(-1));
  const asSpelt: string[] = fullName.match(WORD) ?? [];
  const isAmong = (names: string[], word: string): boolean => names.map(slugify).includes(slugify(word));
  let previous = '';
  return text.replace(EMAIL, '[email]').replace(WORD, (word) => {
    const before = previous;
    previous = word;
    const isSurname =
      isAmong(surnames, word) &&
      (word !== word.toLowerCase() || asSpelt.includes(word) || isTitle(before) || isAmong(parts, before));
    return isSurname ? '[surname]' : word;
  });
}

/** A model never states a price or a discount to a visitor. Those come from the catalogue, word for word. */
export function namesAPrice(text: string): boolean {
  return /[£$€%]|\b(pounds?|quid|gbp|dollars?|euros?|per ?cent|half[ -]price)\b|\d\s*(\/|a |per |each )\s*(mo|year|yr|annum)|\b(costs?|prices?|fees?)\b[^.]{0,30}\d/i.test(
    text,
  );
}
