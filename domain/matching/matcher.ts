import { plainWords } from '#domain/text/words.ts';
import { readEntry, type Candidate, type Entry } from './entry.ts';
import { fitOf, type Fit, type Said } from './fit.ts';
import { language, wordsOf } from './terms.ts';
import { vocabulary } from './vocabulary.ts';

interface Ranked<Kind> {
  candidate: Kind;
  /** From 0 to 1. */
  score: number;
}

export interface Match<Kind> {
  /** What was asked, if the evidence leaves little doubt. */
  sure: Kind | undefined;
  /** Each that has anything in common with the message, the best first. */
  ranked: Ranked<Kind>[];
}

interface Occasion<Kind> {
  /** Candidates for this message alone, such as a member's own goals. */
  extra?: Kind[];
  /** Words that a candidate makes its own use of, such as a date, and so need not have in a wording. */
  takes?: (candidate: Kind) => string;
}

export type Matcher<Kind> = (message: string, occasion?: Occasion<Kind>) => Match<Kind>;

const SURE = { likeness: 0.72, unexplained: 0.1, margin: 0.1 };
const RIVAL = 0.6;
/** What a sentence that only leads up to the question counts for. */
const BACKGROUND = 0.7;
const MOST_WORDS = 80;

function isSure([best, ...others]: Fit[]): boolean {
  if (!best) return false;
  // "Did I train?" and "Should I train?" have one subject, so then the small words must fit too.
  const isContested = others.some(
    ({ unexplained, likeness }) => unexplained <= SURE.unexplained && likeness >= RIVAL,
  );
  return (
    best.likeness >= SURE.likeness &&
    (isContested ? best.unexplainedInAll : best.unexplained) <= SURE.unexplained &&
    best.score - (others[0]?.score ?? 0) >= SURE.margin
  );
}

/** Makes a function that ranks these candidates against a message. A question's own words always match it. */
export function matcher<Kind extends Candidate>(candidates: Kind[], synonyms: string[][]): Matcher<Kind> {
  const english = language(synonyms);
  const read = (candidate: Kind): Entry<Kind> => readEntry(english, candidate);
  const entries = candidates.map(read);
  const known = vocabulary(english, entries, synonyms);

  function hear(message: string): Said[] {
    const sentences = message.split(/(?<=[.!?])\s+|\n/);
    const isQuestion = (sentence: string): boolean => sentence.includes('?') || !message.includes('?');
    const termsIn = (some: string[], share: number): Said[] =>
      english
        .termsOf(known.mend(wordsOf(some.join(' ')).slice(-MOST_WORDS).join(' ')))
        .map((term) => ({ ...term, weight: share * known.weightOf(term), readings: known.readingsOf(term) }));
    const said = [
      ...termsIn(
        sentences.filter((sentence) => !isQuestion(sentence)),
        BACKGROUND,
      ),
      ...termsIn(sentences.filter(isQuestion), 1),
    ];
    return [...new Map(said.map((term) => [term.key, term])).values()];
  }

  return (message, { extra = [], takes } = {}) => {
    const [all, words, heard] = [[...entries, ...extra.map(read)], plainWords(message), hear(message)];
    const ranked = all
      .map((entry) => ({
        candidate: entry.candidate,
        ...fitOf(known, heard, entry, new Set(wordsOf(takes?.(entry.candidate) ?? ''))),
      }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);

    const worded = words ? all.filter(({ exactly }) => exactly.includes(words)) : [];
    const exact =
      all.find(({ candidate }) => candidate.question === message.trim()) ??
      worded.find(({ exactly }) => exactly[0] === words) ??
      (worded.length === 1 ? worded[0] : undefined);
    // A wording that two candidates share settles nothing.
    if (!exact)
      return { sure: worded.length === 0 && isSure(ranked) ? ranked[0]?.candidate : undefined, ranked };
    const others = ranked.filter(({ candidate }) => candidate !== exact.candidate);
    return { sure: exact.candidate, ranked: [{ candidate: exact.candidate, score: 1 }, ...others] };
  };
}
