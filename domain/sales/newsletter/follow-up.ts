import * as z from 'zod';
import { uniqueIds } from '#domain/content/unique-ids.ts';
import { sitePath } from '#domain/content/written.ts';
import { slug } from '#domain/text/fields.ts';

/** By now each known `{fact}` has been filled in, so any that is left was meant for another mail service. */
const words = z
  .string()
  .refine(
    (text) => !/\{.*\}|\*\|\w+\|\*/.test(text),
    'has a placeholder, which would be sent just as it is written; take it out',
  );

export const followUpSchema = z
  .array(
    z.strictObject({
      id: slug.meta({
        title: 'Short name',
        description: 'A short name in lower case, like spring-talk. Leave it as it is once it is published.',
      }),
      day: z.int().min(0).describe('How many days after somebody subscribes.'),
      subject: words.min(1),
      paragraphs: z.array(words).min(1),
      action: z
        .strictObject({
          label: z.string(),
          path: sitePath.meta({ title: 'Leads to', description: 'A page of this site, like /pricing.' }),
        })
        .optional()
        .meta({ title: 'Button' }),
    }),
  )
  .superRefine(uniqueIds)
  .transform((emails) => emails.toSorted((a, b) => a.day - b.day));

export type FollowUp = z.output<typeof followUpSchema>[number];
