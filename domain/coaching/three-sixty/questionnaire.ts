import * as z from 'zod';
import { uniqueIds } from '#domain/content/unique-ids.ts';
import { writtenText } from '#domain/content/written.ts';
import { slug } from '#domain/text/fields.ts';
import { TOP_RATING } from './rules.ts';

const MOST_THEMES = 10;
const MOST_IN_A_THEME = 8;
export const MOST_STATEMENTS = MOST_THEMES * MOST_IN_A_THEME;
export const MOST_QUESTIONS = 5;

const sentence = writtenText.pipe(z.string().max(300));

const themeSchema = z.strictObject({
  title: sentence,
  statements: z
    .array(sentence)
    .min(1)
    .max(MOST_IN_A_THEME)
    .describe('Each is one thing that a colleague can see, such as “Admits a mistake”.'),
});

export const questionnaireSchema = z.strictObject({
  id: slug.meta({ title: 'Short name', description: 'Rounds are compared by it. Leave it as it is.' }),
  title: writtenText,
  scale: z
    .array(sentence)
    .length(TOP_RATING)
    .default(['Almost never', 'Rarely', 'Sometimes', 'Often', 'Almost always'])
    .meta({ title: 'What 1 to 5 mean' }),
  themes: z.array(themeSchema).min(1).max(MOST_THEMES),
  questions: z
    .array(sentence)
    .max(MOST_QUESTIONS)
    .default([])
    .meta({ title: 'Open questions', description: 'Colleagues answer these in their own words.' }),
});
export type ThreeSixty = z.output<typeof questionnaireSchema>;

/** `content/three-sixty.yaml`. */
export const threeSixtiesSchema = z.array(questionnaireSchema).superRefine(uniqueIds);
