import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { paragraphs } from '#domain/text/fields.ts';
import type { SessionType } from './session-types.ts';
import { MOST_QUESTIONS } from './written-types.ts';

/** With its question, which the owner may reword later. */
export const answerSchema = z.object({ question: z.string(), answer: z.string() });
export type Answer = z.output<typeof answerSchema>;

export const sentAnswers = z
  .array(answerSchema.extend({ answer: paragraphs('An answer') }))
  .max(MOST_QUESTIONS);

/** The answers to keep, in the order of the questions. A refusal names the field `answerN`. */
export function requireAnswers({ questions }: Pick<SessionType, 'questions'>, sent: Answer[] = []): Answer[] {
  const given = sent.filter(({ answer }) => answer);
  if (given.some((one) => questions.every(({ question }) => question !== one.question)))
    throw new ApiError(
      'invalid',
      'The questions have changed. Please reload the page, and answer them again.',
    );
  const answers = questions.map(({ question }) => given.find((one) => one.question === question));
  const missing = questions.flatMap(({ question, required }, index) =>
    required && !answers[index] ? [[`answer${index}`, `Please answer “${question}”`] as const] : [],
  );
  if (missing.length > 0)
    throw new ApiError(
      'invalid',
      missing.map(([, problem]) => problem).join('. '),
      Object.fromEntries(missing),
    );
  return answers.filter((answer) => answer !== undefined);
}
