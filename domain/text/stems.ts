import { holdsSearch, isUnspaced, searchWords } from './search-words.ts';

const STEM_LENGTH = 4;
/** Well inside Firestore's limit on a document's index entries, and more than the longest real entry needs. */
const MAX_STEMS = 15_000;

/** The first one to four letters of a word, the longest first. Where words are not spaced, each character. */
function stemsIn(word: string): string[] {
  const letters = [...word];
  if (isUnspaced(word)) return letters;
  return letters.slice(0, STEM_LENGTH).map((_, cut, first) => first.slice(0, first.length - cut).join(''));
}

/** What the database is asked for. */
export function stemsOf(texts: string[]): string[] {
  return [...new Set(searchWords(texts.join(' ')).flatMap(stemsIn))].slice(0, MAX_STEMS);
}

/** The stem that narrows a search most, if it has any word. */
export function searchStem(search: string): string | undefined {
  const [longest] = searchWords(search).sort((a, b) => b.length - a.length);
  return longest && stemsIn(longest)[0];
}

const EXCERPT = 180;

/** From the first sentence that holds the search, or else from the start. */
export function excerptOf(texts: string[], search: string): string {
  const sentences = texts
    .flatMap((text) => text.split(/\n+|(?<=[.!?])\s+|(?<=[。！？])/))
    .filter((text) => text.trim());
  const from = Math.max(
    0,
    sentences.findIndex((sentence) => holdsSearch(sentence, search)),
  );
  const text = sentences.slice(from, from + 3).join(' ');
  return text.length > EXCERPT ? `${text.slice(0, EXCERPT).trimEnd()}…` : text;
}
