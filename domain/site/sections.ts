import * as z from 'zod';
import { CATEGORIES } from '#business';
import { sampleable } from '#domain/content/samples.ts';
import { oneOf, writtenText } from '#domain/content/written.ts';
import { paths } from './paths.ts';

/** The pictures of the product that `npm run showcase` takes. */
export const SCREEN_PATHS = {
  dashboard: paths.dashboard,
  performance: `${paths.performance}?tab=trends`,
  'ai-coach': paths.aiCoach,
  'brand-score': paths.brandScore,
  voice: paths.voice,
  proof: paths.proof,
  mastermind: paths.mastermind,
};

export type ScreenName = keyof typeof SCREEN_PATHS;

export const titled = z.strictObject({ title: z.string(), text: z.string() });

/** A picture of a screen in the app. A row with `percent` is drawn as a bar. */
export const previewSchema = z.strictObject({
  title: z.string(),
  rows: z.array(
    z.strictObject({
      label: z.string(),
      text: z.string().optional(),
      value: writtenText.optional(),
      percent: z.number().min(0).max(100).optional(),
    }),
  ),
});

const heading = { title: z.string(), text: z.string().optional() };
const questions = z.array(z.strictObject({ question: z.string(), answer: z.string() }));

/** The layouts that a page's `sections` can choose from, in any order. */
export const sectionSchema = z.discriminatedUnion('kind', [
  sampleable({ kind: z.literal('steps'), ...heading, steps: z.array(titled.extend({ when: writtenText })) }),
  sampleable({ kind: z.literal('columns'), ...heading, items: z.array(titled) }),
  sampleable({
    kind: z.literal('contrast'),
    ...heading,
    pairs: z.array(z.strictObject({ before: z.string(), after: z.string() })),
  }),
  sampleable({
    kind: z.literal('table'),
    ...heading,
    columns: z.array(z.string()),
    rows: z.array(z.array(writtenText)),
  }),
  sampleable({ kind: z.literal('statement'), ...heading, quote: z.string() }),
  sampleable({ kind: z.literal('questions'), ...heading, questions }),
  sampleable({
    kind: z.literal('showcase'),
    ...heading,
    points: z.array(z.string()),
    preview: previewSchema,
  }),
  sampleable({
    kind: z.literal('screens'),
    ...heading,
    items: z.array(titled.extend({ screen: z.enum(Object.keys(SCREEN_PATHS) as [ScreenName]) })),
  }),
  sampleable({
    kind: z.literal('templates'),
    ...heading,
    items: z.array(titled.extend({ template: z.string() })),
  }),
  sampleable({ kind: z.literal('founder'), title: z.string() }),
  sampleable({ kind: z.literal('articles'), ...heading }),
  sampleable({
    kind: z.literal('guides'),
    ...heading,
    categories: z.array(oneOf(CATEGORIES.guides)).optional(),
  }),
]);

export type Preview = z.output<typeof previewSchema>;
export type Section = z.output<typeof sectionSchema>;
export type SectionOf<Kind extends Section['kind']> = Omit<
  Extract<Section, { kind: Kind }>,
  'kind' | 'sample'
>;
