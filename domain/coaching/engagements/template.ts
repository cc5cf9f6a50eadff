import * as z from 'zod';
import { uniqueIds } from '#domain/content/unique-ids.ts';
import { writtenText } from '#domain/content/written.ts';
import { slug } from '#domain/text/fields.ts';

export const LONGEST_WEEKS = 104;
export const MOST_STEPS = 100;

const timing = {
  day: z
    .int()
    .min(0)
    .max(7 * LONGEST_WEEKS)
    .optional()
    .meta({ title: 'Opens on day', description: 'The first day is 0.' }),
  afterSession: z
    .int()
    .min(1)
    .max(100)
    .optional()
    .meta({ title: 'Or after session', description: 'Counted from 1.' }),
  within: z.int().min(0).max(90).default(7).meta({ title: 'Days to do it in' }),
};
const named = (what: string): typeof writtenText =>
  writtenText.describe(`The title or short name of ${what}.`);

const writtenStep = z
  .discriminatedUnion('kind', [
    z
      .strictObject({ kind: z.literal('form'), form: named('a form'), ...timing })
      .describe('An intake form or a worksheet.'),
    z
      .strictObject({ kind: z.literal('action'), action: writtenText.pipe(z.string().max(200)), ...timing })
      .describe('Something to do, which goes in their day.'),
    z
      .strictObject({ kind: z.literal('lesson'), lesson: named('a lesson'), ...timing })
      .describe('Its course is open to them while the engagement is.'),
    z
      .strictObject({ kind: z.literal('agreement'), agreement: named('an agreement'), ...timing })
      .describe('Signed by client, coach and sponsor.'),
    z
      .strictObject({ kind: z.literal('feedback'), feedback: named('a 360'), ...timing })
      .describe('A round of 360 feedback.'),
    z
      .strictObject({ kind: z.literal('closing'), form: named('the form for the review'), ...timing })
      .describe('A review, their proof report, a testimonial and the next offer.'),
  ])
  .refine(({ day, afterSession }) => day === undefined || afterSession === undefined, {
    path: ['afterSession'],
    error: 'cannot be given as well as "day"; remove one',
  });
export type WrittenStep = z.output<typeof writtenStep>;

const templateSchema = z.strictObject({
  id: slug.meta({ title: 'Short name', description: 'An offer names it by this.' }),
  title: writtenText,
  weeks: z.int().min(1).max(LONGEST_WEEKS).meta({ title: 'Weeks that it lasts' }),
  beforeSessions: named('a form').optional().meta({ title: 'Form before each session' }),
  nextOffer: writtenText
    .optional()
    .meta({ title: 'Offer at the end', description: 'Its title or the end of its address.' }),
  steps: z.array(writtenStep).max(MOST_STEPS).default([]),
});
export type WrittenTemplate = z.output<typeof templateSchema>;

/** `content/engagements.yaml`. */
export const templatesSchema = z.array(templateSchema).superRefine(uniqueIds);
