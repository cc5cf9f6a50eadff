import * as z from 'zod';
import { oneOf, writtenText, yesOrNo } from '#domain/content/written.ts';
import { CHALLENGE_TAGS, GOAL_TAGS } from '#domain/site/themes.ts';

const question = z.strictObject({ label: writtenText, hint: writtenText.optional() });
const choice = z.strictObject({ answer: writtenText, formerly: writtenText.optional() });

const questions = {
  industry: question.extend({ answers: z.array(writtenText).min(1) }),
  role: question,
  experience: question.extend({
    answers: z.array(choice.extend({ seasoned: yesOrNo.default(false) })).min(1),
  }),
  goals: question.extend({
    answers: z
      .array(choice.extend({ theme: oneOf(GOAL_TAGS), suits: oneOf(['middle', 'top']).optional() }))
      .min(1),
  }),
  challenges: question.extend({
    answers: z.array(choice.extend({ theme: oneOf(CHALLENGE_TAGS), firstStep: writtenText })).min(1),
  }),
  currentBrand: question,
  targetAudience: question,
  timeCommitment: question.extend({
    answers: z.array(choice.extend({ size: z.int().min(1).max(4, 'can be at most 4') })).min(1),
  }),
  budget: question.extend({ limits: z.array(z.int().min(1)).min(1) }),
};

export const QUESTION_NAMES = [
  'firstName',
  'lastName',
  'email',
  ...(Object.keys(questions) as (keyof typeof questions)[]),
] as const;
export type QuestionName = (typeof QUESTION_NAMES)[number];

/** `content/onboarding.yaml`. */
export const questionnaireSchema = z.strictObject({
  steps: z
    .array(z.strictObject({ title: writtenText, asks: z.array(oneOf(QUESTION_NAMES)).min(1) }))
    .min(1)
    .refine((steps) => {
      const asked = steps.flatMap(({ asks }) => asks);
      return new Set(asked).size === asked.length;
    }, 'asks one question twice; take it off one step'),
  ...questions,
  reasons: z.strictObject({ first: writtenText, middle: writtenText, top: writtenText }),
});
