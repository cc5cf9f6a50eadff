import * as z from 'zod';
import { storySchema } from '#domain/coaching/proof/case-study.ts';
import { praiseSchema } from '#domain/coaching/proof/testimonial.ts';
import { defineCollection } from '#platform/store/collection.ts';

export const caseStudySchema = z.object({
  story: storySchema,
  consentedAt: z.date(),
  /** Set only on one that was pasted into `content/` by hand, before the editor took them. */
  exportedAt: z.date().nullable(),
  /** Marks its entry in `content/`. It is null until it is first drafted. */
  key: z.string().nullable().default(null),
  /** The demo's, which must never reach a live site. */
  isSample: z.boolean().default(false),
});

export type CaseStudy = z.output<typeof caseStudySchema>;

/** Keyed by the member. It is a copy of exactly what they agreed to, and exists only while they agree. */
export const caseStudies = defineCollection('caseStudies', caseStudySchema);

export const testimonialSchema = z.object({ praise: praiseSchema, consentedAt: z.date(), key: z.string() });

/** The same holds for these. */
export const testimonials = defineCollection('testimonials', testimonialSchema);

/** Keyed by the day of membership whose email has been sent. */
export const proofLetters = defineCollection('members/*/proofLetters', z.object({ sentAt: z.date() }));
