import * as z from 'zod';
import { uniqueIds } from '#domain/content/unique-ids.ts';
import { writtenText, yesOrNo } from '#domain/content/written.ts';
import { slug } from '#domain/text/fields.ts';
import { sameWords } from '#domain/text/words.ts';

const MOST_QUESTIONS = 40;

const common = {
  id: slug.meta({ title: 'Short name', description: 'Answers are kept under it. Leave it as it is.' }),
  question: writtenText.meta({ widget: 'long' }),
  hint: writtenText.optional(),
  required: yesOrNo.default(false),
};
const options = z
  .array(writtenText.pipe(z.string().regex(/^.*$/, 'must be on one line')))
  .min(2)
  .max(20)
  .refine((all) => new Set(all).size === all.length, 'has the same option twice');

export const questionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('paragraph'), ...common }).describe('A box for a few sentences.'),
  z.strictObject({ type: z.literal('line'), ...common }).describe('A few words.'),
  z.strictObject({ type: z.literal('choice'), ...common, options }).describe('One of a list.'),
  z.strictObject({ type: z.literal('choices'), ...common, options }).describe('Any of a list.'),
  z
    .strictObject({
      type: z.literal('scale'),
      ...common,
      outOf: z.int().min(3).max(10).default(10),
      low: writtenText.optional().meta({ title: 'What 1 means' }),
      high: writtenText.optional().meta({ title: 'What the top means' }),
    })
    .describe('Asked again under the same short name, in any form, it becomes a chart.'),
  z.strictObject({ type: z.literal('number'), ...common }).describe('A figure.'),
  z.strictObject({ type: z.literal('date'), ...common }).describe('A day.'),
]);
export type Question = z.output<typeof questionSchema>;

const formSchema = z.strictObject({
  id: slug.meta({ title: 'Short name', description: 'An engagement’s steps name it by this.' }),
  title: writtenText,
  intro: writtenText.optional().meta({ title: 'Words before the questions', widget: 'long' }),
  questions: z.array(questionSchema).min(1).max(MOST_QUESTIONS).superRefine(uniqueIds),
});
export type WrittenForm = z.output<typeof formSchema>;

/** Scales with one id share a chart, so they must ask one thing. */
function scalesAgree(forms: WrittenForm[], context: z.RefinementCtx): void {
  const first = new Map<string, { title: string; question: string }>();
  for (const [place, { title, questions }] of forms.entries())
    for (const [index, { type, id, question }] of questions.entries()) {
      if (type !== 'scale') continue;
      const earlier = first.get(id) ?? { title, question };
      first.set(id, earlier);
      if (sameWords(earlier.question, question)) continue;
      const message = `is also a scale in “${earlier.title}”, so they share a chart; word them alike, or change one’s id`;
      context.addIssue({ code: 'custom', path: [place, 'questions', index, 'id'], message });
    }
}

/** `content/forms.yaml`. */
export const formsSchema = z.array(formSchema).superRefine(uniqueIds).superRefine(scalesAgree);
