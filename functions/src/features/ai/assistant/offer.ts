import type { Meaning } from '#domain/ai/assistant/understand.ts';
import { closestOf, isNothingClose, OFFERED, wantsNoGuess } from '#domain/matching/closest.ts';
import type { Answerable } from './repertoire.ts';

type Offer = Meaning<Answerable>;

const isGuide = ({ candidate }: Offer): boolean => 'guide' in candidate;
const isWork = ({ candidate }: Offer): boolean => 'work' in candidate;

/** A dilemma is told in words that no wording has. Talking it through suits any, and a lesson goes well beside that. */
function companionOf(ranked: Offer[]): Offer | undefined {
  if (ranked[0] && isGuide(ranked[0])) return closestOf(ranked, Infinity).find(isWork);
  return isNothingClose(ranked) ? ranked.find(isGuide) : undefined;
}

/** The questions to offer when none is sure. */
export function offerOf(ranked: Offer[], message: string): Offer[] {
  if (wantsNoGuess(message, ranked)) return ranked.filter(isGuide).slice(0, OFFERED);
  const [closest, companion] = [closestOf(ranked), companionOf(ranked)];
  return !companion || closest.includes(companion) ? closest : [...closest.slice(0, OFFERED - 1), companion];
}
