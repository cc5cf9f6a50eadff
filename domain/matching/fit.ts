import type { Entry } from './entry.ts';
import type { Term } from './terms.ts';
import { SYNONYM, type Vocabulary } from './vocabulary.ts';

/** A term of a message. */
export interface Said extends Term {
  weight: number;
  readings: Map<string, number>;
}

/** How well one candidate suits a message. Each figure is from 0 to 1. */
export interface Fit {
  score: number;
  /** How alike the message and the nearest wording are, among those that agree with it on "not". */
  likeness: number;
  /** The share of the message's subject that no wording has. */
  unexplained: number;
  /** The same of the whole message, with words such as "should" and "did". */
  unexplainedInAll: number;
}

/** How much of a score comes from all that is known of a candidate. The rest is from its nearest wording. */
const POOLED = 0.55;
const SAME_WORDS = 0.999;
const UNNAMED = 0.6;
const NO_FIT: Fit = { score: 0, likeness: 0, unexplained: 1, unexplainedInAll: 1 };

const isNegated = (terms: Term[]): boolean => terms.some(({ kind }) => kind === 'negation');
const creditFor = ({ readings }: Said, { key }: Term): number => readings.get(key) ?? 0;

function weightedMean<One>(all: One[], weigh: (one: One) => number, value: (one: One) => number): number {
  const total = all.reduce((sum, one) => sum + weigh(one), 0);
  return total > 0 ? all.reduce((sum, one) => sum + weigh(one) * value(one), 0) / total : 0;
}

const shareOf = (said: Said[], value: (term: Said) => number): number =>
  weightedMean(said, ({ weight }) => weight, value);

/** High only if the wording has most of the message, and the message most of the wording. */
function likenessOf({ weightOf }: Vocabulary, said: Said[], wording: Term[]): number {
  const explained = shareOf(said, (one) => Math.max(0, ...wording.map((term) => creditFor(one, term))));
  const covered = weightedMean(wording, weightOf, (term) =>
    Math.max(0, ...said.map((one) => creditFor(one, term))),
  );
  return Math.sqrt(explained * covered);
}

/** By one of its rarer words: "path" does not name "Mind Path". */
function isNamed({ weightOf }: Vocabulary, said: Said[], name: Term[]): boolean {
  const telling = name.filter((term) => weightOf(term) >= 0.7 * Math.max(...name.map(weightOf)));
  return name.length === 0 || telling.some((term) => said.some((one) => creditFor(one, term)));
}

/** A word that is `taken` counts for the candidate if a wording has it, and never against. */
export function fitOf(
  vocabulary: Vocabulary,
  heard: Said[],
  { wordings, name, asked, evidence }: Entry,
  taken: Set<string>,
): Fit {
  const isAsked = ({ readings }: Said): boolean =>
    [...readings].some(([key, credit]) => credit >= SYNONYM && asked.has(key));
  const isTaken = ({ words }: Said): boolean => words.every((word) => taken.has(word));
  const evidenceFor = ({ readings }: Said): number =>
    Math.max(...[...readings].map(([key, credit]) => credit * (evidence.get(key) ?? 0)));

  const said = heard.filter((term) => !isTaken(term) || (term.kind === 'subject' && isAsked(term)));
  const subject = said.filter(({ kind }) => kind === 'subject' || kind === 'pointed');
  if (!(subject.length > 0 ? subject : said).some(evidenceFor)) return NO_FIT;

  const compared = wordings.map((wording) => ({
    agrees: isNegated(wording) === isNegated(heard),
    likeness: likenessOf(
      vocabulary,
      heard.filter((one) => !isTaken(one) || wording.some((term) => creditFor(one, term))),
      wording,
    ),
  }));
  const nearest = (some: typeof compared): number => Math.max(0, ...some.map(({ likeness }) => likeness));
  const score = POOLED * shareOf(said, evidenceFor) + (1 - POOLED) * nearest(compared);
  const likeness = nearest(compared.filter(({ agrees }) => agrees));
  return {
    score: likeness > SAME_WORDS ? 1 : score * (isNamed(vocabulary, heard, name) ? 1 : UNNAMED),
    likeness,
    unexplained: shareOf(subject, (term) => Number(!isAsked(term))),
    unexplainedInAll: shareOf(said, (term) => Number(!isAsked(term))),
  };
}
