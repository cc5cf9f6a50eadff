import { BRAND_LEVELS, type Definitions } from '../assessments/definitions.ts';
import type { Answers } from '../assessments/kinds.ts';
import type { ResultOf } from '../assessments/results.ts';
import { mean, oneDecimal } from '../text/numbers.ts';
import { capitalise } from '../text/words.ts';
import { bandOf, BRAND_PARTS } from './bands.ts';

/** An answer is worth 0, a third, two thirds or all of 100. A part is the mean of its answers, and the total of its parts. */
export function scoreBrand({ questions }: Definitions['brand'], answers: Answers): ResultOf<'brand'> {
  const worth = (id: string): number =>
    (100 * BRAND_LEVELS.findIndex((level) => level === answers[id])) / (BRAND_LEVELS.length - 1);
  const scores = BRAND_PARTS.map((part) => ({
    label: capitalise(part),
    value: oneDecimal(
      mean(questions.filter((question) => question.part === part).map(({ id }) => worth(id))),
    ),
  }));
  const total = oneDecimal(mean(scores.map(({ value }) => value)));
  return {
    kind: 'brand',
    headline: capitalise(bandOf(total)),
    scores,
    outOf: 100,
    total,
    recommendations: [],
  };
}
