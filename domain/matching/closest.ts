import { tellsOfThemselves } from './small-talk.ts';

interface Scored {
  score: number;
}

export const OFFERED = 3;
const WORTH_OFFERING = 0.12;
/** A candidate that is this far behind the best would only distract from it. */
const SHARE_OF_BEST = 0.4;
const SHORT = 10;
const CLOSE = 0.34;
const PLAINLY_ABOUT = 0.45;

/** The first of a ranking, as far as they are near enough to offer. */
export function closestOf<One extends Scored>(ranked: One[], most = OFFERED): One[] {
  const least = Math.max(WORTH_OFFERING, SHARE_OF_BEST * (ranked[0]?.score ?? 0));
  return ranked.filter(({ score }) => score >= least).slice(0, most);
}

export function isNothingClose(ranked: Scored[]): boolean {
  return (ranked[0]?.score ?? 0) < CLOSE;
}

/** Somebody who tells something of their life, which no answer here plainly speaks of, may be in trouble. */
export function isConfiding(message: string, ranked: Scored[]): boolean {
  return tellsOfThemselves(message) && (ranked[0]?.score ?? 0) < PLAINLY_ABOUT;
}

/** To them, a far-fetched guess could be a cruel one. A long message scores low even where the guess is good. */
export function wantsNoGuess(message: string, ranked: Scored[]): boolean {
  return tellsOfThemselves(message) && isNothingClose(ranked) && message.split(/\s+/).length <= SHORT;
}
