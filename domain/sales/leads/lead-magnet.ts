import * as z from 'zod';
import { uniqueIds } from '#domain/content/unique-ids.ts';
import { sitePath } from '#domain/content/written.ts';
import { isOffered } from '#domain/site/offered.ts';
import { slug } from '#domain/text/fields.ts';
import { LEAD_FIELD_NAMES } from './lead-fields.ts';

const leadMagnetSchema = z.strictObject({
  id: slug,
  title: z.string(),
  description: z.string(),
  type: z.enum(['ebook', 'assessment', 'checklist', 'consultation', 'template', 'video']),
  value: z.string(),
  contents: z.array(z.string()).default([]),
  downloadUrl: sitePath,
  formFields: z
    .array(z.enum(LEAD_FIELD_NAMES))
    .refine((fields) => fields.includes('email'), 'must include email'),
});

export const leadMagnetsSchema = z
  .array(
    leadMagnetSchema.refine(({ downloadUrl }) => isOffered(downloadUrl), {
      path: ['downloadUrl'],
      error: 'leads to a page that the site no longer has; change it, or delete this entry',
    }),
  )
  .superRefine(uniqueIds);

export type LeadMagnet = z.output<typeof leadMagnetSchema>;
