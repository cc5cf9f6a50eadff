import { fold } from './substrings.ts';

/** Scripts that put no space between words, or, as Korean does, between a word and its particle. */
const UNSPACED =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';
const WORD = new RegExp(`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{N}])+`, 'gu');
const BEGINS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');

/** The words of a text as every search compares them: "Łódź" is "lodz" and "£5,000" is "5000". */
export function searchWords(text: string): string[] {
  return (
    fold(text)
      .normalize('NFC')
      .replace(/(?<=\d),(?=\d{3}(?!\d))|\p{Cf}/gu, '')
      .match(WORD) ?? []
  );
}

/** Such a "word" can be a whole clause, so any part of it may be searched for. */
export function isUnspaced(word: string): boolean {
  return BEGINS_UNSPACED.test(word);
}

/**
 * Whether each word of the search begins a word of the text or, with `anywhere`, is any part of one. A search with
 * no words, such as "???", is looked for as it is.
 */
export function holdsSearch(text: string, search: string, anywhere = false): boolean {
  const [wanted, words] = [searchWords(search), searchWords(text)];
  if (wanted.length === 0) return text.includes(search.trim());
  return wanted.every((one) =>
    words.some((word) => (anywhere || isUnspaced(one) ? word.includes(one) : word.startsWith(one))),
  );
}
