import { stemmer } from 'stemmer';
import { plainWords } from '#domain/text/words.ts';
import { FORM, NEGATIONS, NOISE, POINTED, SAME_WORDS, SHORTHAND } from './english.ts';

/** A word, or a phrase that the synonyms list. */
export interface Term {
  /** Its stem, or its stems joined. */
  key: string;
  /** As it was written. */
  words: string[];
  kind: 'subject' | 'pointed' | 'form' | 'negation';
}

export interface Language {
  termsOf: (text: string) => Term[];
  /** The keys that mean the same as this one. */
  synonymsOf: (key: string) => string[];
}

const LONGEST_PHRASE = 4;

export function wordsOf(text: string): string[] {
  return plainWords(text)
    .split(' ')
    .flatMap((word) => SHORTHAND.get(word)?.split(' ') ?? (word || []));
}

function kindOf(word: string): Term['kind'] {
  if (NEGATIONS.has(word)) return 'negation';
  if (POINTED.has(word)) return 'pointed';
  return FORM.has(word) ? 'form' : 'subject';
}

/** A shaping word is left whole, or "use" would be "us" and "one" would be "on". */
export function stemOf(word: string): string {
  if (NEGATIONS.has(word)) return 'not';
  return kindOf(word) === 'subject' ? stemmer(word) : `${word}'`;
}

/** Each group's words and phrases mean the same. A word may be in several, which does not join them. */
export function language(synonyms: string[][]): Language {
  const alike = new Map<string, Set<string>>();
  for (const group of [...SAME_WORDS, ...synonyms]) {
    const keys = group.map((phrase) => wordsOf(phrase).map(stemOf).join(' ')).filter(Boolean);
    for (const key of keys) alike.set(key, new Set([...(alike.get(key) ?? []), ...keys]));
  }

  function termsOf(text: string): Term[] {
    const all = wordsOf(text);
    const stems = all.map(stemOf);
    const terms: Term[] = [];
    for (let at = 0, length; at < all.length; at += length) {
      length = Math.min(LONGEST_PHRASE, all.length - at);
      while (length > 1 && !alike.has(stems.slice(at, at + length).join(' '))) length--;
      const [words, key] = [all.slice(at, at + length), stems.slice(at, at + length).join(' ')];
      if (length > 1) terms.push({ key, words, kind: 'subject' });
      else if (!NOISE.has(words.join())) terms.push({ key, words, kind: kindOf(words.join()) });
    }
    return terms;
  }

  return { termsOf, synonymsOf: (key) => [...(alike.get(key) ?? [])].filter((other) => other !== key) };
}

/** The stems of the words that say what a text is about. */
export function subjectsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => kindOf(word) === 'subject' && !NOISE.has(word))
    .map(stemOf);
}
