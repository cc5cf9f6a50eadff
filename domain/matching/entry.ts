import { plainWords } from '#domain/text/words.ts';
import { subjectsOf, type Language, type Term } from './terms.ts';

/** Something that can be answered. */
export interface Candidate {
  question: string;
  alsoAsked?: string[];
  /** Its answer. A word in it is weaker evidence than one in a wording, and never enough to be sure. */
  text?: string;
  /** It is about one thing of several, such as a plan, and ranks lower for a message that does not name that. */
  name?: string;
}

/** A candidate, read once. */
export interface Entry<Kind extends Candidate = Candidate> {
  candidate: Kind;
  /** The question and then its other wordings, as `plainWords` gives them. */
  exactly: string[];
  wordings: Term[][];
  name: Term[];
  /** Every key in the wordings. */
  asked: Set<string>;
  /** From 0 to 1, how strongly each key points to this candidate. */
  evidence: Map<string, number>;
}

const MOST_FROM_TEXT = 0.6;

function countOf(keys: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

export function readEntry<Kind extends Candidate>({ termsOf }: Language, candidate: Kind): Entry<Kind> {
  const { question, alsoAsked = [], text = '', name = '' } = candidate;
  const written = [question, ...alsoAsked];
  const wordings = written.map(termsOf);
  const inWordings = countOf(wordings.flatMap((terms) => [...new Set(terms.map(({ key }) => key))]));
  const told = termsOf(text).filter(({ kind }) => kind === 'subject');
  const inPhrases = [...told, ...wordings.flat()].flatMap(({ words }) =>
    words.length > 1 ? subjectsOf(words.join(' ')) : [],
  );
  const inText = countOf([...told.map(({ key }) => key), ...inPhrases]);

  const evidence = new Map<string, number>();
  // A long text holds many words by chance, so it must repeat one to count as much.
  for (const [key, count] of inText)
    evidence.set(key, (MOST_FROM_TEXT * count) / (count + 0.5 + told.length / 150));
  // So does a long list of wordings.
  for (const [key, count] of inWordings) {
    const strength = count / (count + 0.2 + wordings.length / 14);
    evidence.set(key, 1 - (1 - strength) * (1 - (evidence.get(key) ?? 0)));
  }
  return {
    candidate,
    exactly: written.map(plainWords),
    wordings,
    name: termsOf(name),
    asked: new Set(inWordings.keys()),
    evidence,
  };
}
