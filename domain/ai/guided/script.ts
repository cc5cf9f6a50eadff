import * as z from 'zod';

/** What a step can set before the member, from their own records. */
const RECORDS = ['goals', 'week', 'actions', 'communication-style', 'strengths'] as const;
export type Records = (typeof RECORDS)[number];

const text = z.string().trim().min(1);

const stepSchema = z.strictObject({
  shows: z
    .enum(RECORDS)
    .optional()
    .meta({ title: 'Records to show with it', description: 'They are left out if the member has none.' }),
  ask: text.max(600).meta({ title: 'Question', widget: 'long' }),
  recap: text.max(40).meta({ title: 'Label in the recap', description: 'It stands before their answer.' }),
});

const scriptSchema = z.strictObject({
  id: z
    .string()
    .regex(/^[a-z0-9-]{1,40}$/, 'must be small letters, digits and hyphens')
    .describe('Keep it as it is once members have used it.'),
  question: text.max(80).meta({ title: 'Button', description: 'As the member would ask for it.' }),
  alsoAsked: z.array(text).default([]).meta({ title: 'Other ways to ask for it' }),
  steps: z.array(stepSchema).min(1).max(12),
  action: text.max(600).meta({
    title: 'Last question',
    description: 'The answer to this one becomes their action.',
    widget: 'long',
  }),
  days: z.int().min(0).max(90).meta({ title: 'Days until the action is due' }),
});

/** `content/guided-conversations.yaml`. */
export const scriptsSchema = z
  .array(scriptSchema)
  .refine((scripts) => new Set(scripts.map(({ id }) => id)).size === scripts.length, 'two have the same id');

/** A conversation that coaches with no model: fixed questions, and then an action. */
export type Script = z.output<typeof scriptSchema>;
