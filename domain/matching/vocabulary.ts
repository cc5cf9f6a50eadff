import { isEveryday } from '#domain/text/everyday-words.ts';
import { isSlip } from '#domain/text/slips.ts';
import type { Entry } from './entry.ts';
import { stemOf, subjectsOf, wordsOf, type Language, type Term } from './terms.ts';

/** What the candidates, taken together, say about words. */
export interface Vocabulary {
  /** More for a word that few candidates have, and most for one that none has. */
  weightOf: (term: Term) => number;
  /** The keys that a term may stand for, each with how far it counts. */
  readingsOf: (term: Term) => Map<string, number>;
  /** The text with each slip of the fingers put right. */
  mend: (text: string) => string;
}

const SHARE = { subject: 1, pointed: 0.5, negation: 0.35, form: 0.35 };
/** How far a synonym stands for a word. One word of a phrase stands for less, and explains nothing. */
export const SYNONYM = 0.8;
const PART = 0.5;
const SHORTEST_MENDED = 3;

/** One letter is all that tells many a short word from another, such as "coping" from "coming". */
function mayBeAnotherWord(typed: string, word: string): boolean {
  return (
    typed.length === word.length && typed.length < 8 && [...typed].sort().join() !== [...word].sort().join()
  );
}

export function vocabulary({ synonymsOf }: Language, entries: Entry[], synonyms: string[][]): Vocabulary {
  const known = new Set(entries.flatMap(({ evidence }) => [...evidence.keys()]));
  const spellings = new Set(
    [...entries.flatMap(({ exactly }) => exactly), ...synonyms.flat()].flatMap(wordsOf),
  );
  const rarities = new Map<string, number>();

  function rarityOf(key: string): number {
    const keys = [key, ...synonymsOf(key)];
    const holders = entries.reduce(
      (sum, { evidence }) =>
        sum + Math.max(...keys.map((one) => (evidence.get(one) ?? 0) * (one === key ? 1 : SYNONYM))),
      0,
    );
    return Math.log(1 + (entries.length + 1) / (holders + 1));
  }

  function weightOf({ key, kind }: Term): number {
    const rarity = rarities.get(key) ?? rarityOf(key);
    // Only the content's own words are remembered, or visitors could fill the memory.
    if (known.has(key)) rarities.set(key, rarity);
    return SHARE[kind] * rarity;
  }

  function readingsOf({ key, words }: Term): Map<string, number> {
    const parts = words.length > 1 ? subjectsOf(words.join(' ')) : [];
    return new Map([
      ...parts.map((part) => [part, PART] as const),
      ...synonymsOf(key).map((other) => [other, SYNONYM] as const),
      [key, 1],
    ]);
  }

  function mended(word: string): string {
    if (word.length < SHORTEST_MENDED || spellings.has(word) || known.has(stemOf(word)) || isEveryday(word))
      return word;
    return spellings.values().find((right) => isSlip(word, right) && !mayBeAnotherWord(word, right)) ?? word;
  }

  return { weightOf, readingsOf, mend: (text) => wordsOf(text).map(mended).join(' ') };
}
