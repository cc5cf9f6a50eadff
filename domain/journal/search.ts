import { slugify } from '../text/words.ts';
import type { Parts } from './parts.ts';

const STEM_LENGTH = 4;
/** Well inside Firestore's limit on a document's index entries, and more than the longest real entry needs. */
const MAX_STEMS = 15_000;

function wordsOf(text: string): string[] {
  return slugify(text).split('-').filter(Boolean);
}

function stemOf(word: string, length = STEM_LENGTH): string {
  return [...word].slice(0, length).join('');
}

/** The first one to four letters of every word, which is what the database is asked for. */
export function stemsOf(parts: Parts): string[] {
  const words = new Set(wordsOf(Object.values(parts).join(' ')));
  return [...new Set([...words].flatMap((word) => [4, 3, 2, 1].map((length) => stemOf(word, length))))].slice(
    0,
    MAX_STEMS,
  );
}

/** The stem that narrows a search most, if it has any word. */
export function searchStem(search: string): string | undefined {
  const [longest] = wordsOf(search).sort((a, b) => b.length - a.length);
  return longest && stemOf(longest);
}

/** Every word of the search begins a word of the text, whatever the case and accents. */
export function matches(text: string, search: string): boolean {
  const words = wordsOf(text);
  return wordsOf(search).every((wanted) => words.some((word) => word.startsWith(wanted)));
}
