import * as z from 'zod';
import { sampleable } from '#domain/content/samples.ts';
import { writtenDate } from '#domain/content/written-date.ts';
import { frontMatter, oneOf, writtenText } from '#domain/content/written.ts';
import { slug } from '#domain/text/fields.ts';
import { linkSchema } from './navigation.ts';
import { PILLARS } from './pillars.ts';
import { previewSchema, sectionSchema, titled } from './sections.ts';
import { videoOrTour } from './video.ts';

const meta = z.strictObject({ title: z.string(), description: z.string() });

/** What most files in `content/pages/` hold. */
export const pageCopySchema = z.strictObject({
  meta,
  hero: titled.extend({
    label: z.string().optional(),
    preview: previewSchema.optional(),
    buttons: z.array(linkSchema).optional(),
  }),
  sections: z.array(sectionSchema).default([]),
  closing: titled.extend({ note: z.string().optional() }),
});

/** A page that lists things, and says so when there are none yet. */
export const listCopySchema = pageCopySchema.extend({ empty: titled });

/** Only an active one is shown. */
const integration = titled.extend({
  status: oneOf(['Active', 'Planned', 'Not supported']).default('Active'),
});

export const homeCopySchema = z.strictObject({
  meta,
  hero: titled.extend({ benefits: z.array(z.string()), note: z.string(), demoVideo: videoOrTour.optional() }),
  pillars: z.array(titled.extend({ pillar: z.enum(PILLARS) })),
  sections: z.array(sectionSchema),
  integrations: titled
    .extend({
      categories: z.array(z.strictObject({ title: z.string(), entries: z.array(integration) })),
    })
    .optional(),
  testimonials: z.string().default('What members say'),
  trust: titled.extend({ promises: z.array(sampleable(titled.shape)) }).optional(),
  plans: titled,
  closing: titled,
});

export const featuresCopySchema = pageCopySchema.extend({
  tabs: z.array(
    titled.extend({ id: slug, label: z.string(), points: z.array(z.string()), preview: previewSchema }),
  ),
  testimonials: z.string(),
});

export const pricingCopySchema = z.strictObject({
  meta,
  hero: titled,
  returns: titled.default({ title: 'What to expect', text: 'What each plan aims at.' }),
  philosophy: titled.extend({ quote: z.string() }).optional(),
  questions: z.array(z.strictObject({ question: z.string(), answer: z.string() })),
  closing: titled,
});

export const legalPageSchema = frontMatter({
  title: writtenText,
  description: writtenText,
  updated: writtenDate,
});

export const authCopySchema = z.strictObject({ title: z.string(), points: z.array(titled) });
