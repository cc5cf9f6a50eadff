import * as z from 'zod';
import { sampleable } from '#domain/content/samples.ts';
import { writtenText } from '#domain/content/written.ts';
import { PILLARS } from './pillars.ts';
import { videoOrTour } from './video.ts';

/** On an entry that a member offered from the app, which is how it is found if they withdraw it. */
const offered = writtenText.optional().meta({ widget: 'hidden' });

export const testimonialsSchema = z.array(
  sampleable({
    quote: z.string().meta({ widget: 'long' }),
    author: z.string(),
    photo: z.string().optional().meta({ widget: 'picture' }),
    title: z.string().optional().meta({ title: 'Job title' }),
    company: z.string().optional(),
    result: z.string().optional(),
    stars: z.int().min(1).max(5).describe('From 1 to 5.'),
    offered,
  }),
);

export const caseStudiesSchema = z.array(
  sampleable({
    client: z.string(),
    category: z.string(),
    pillar: z.enum(PILLARS),
    title: z.string(),
    challenge: z.string(),
    solution: z.string(),
    results: z.array(z.string()),
    testimonial: z.string(),
    offered,
  }),
);

export const successStoriesSchema = z.array(
  sampleable({
    name: z.string(),
    photo: z.string().optional().meta({ widget: 'picture' }),
    title: z.string().meta({ title: 'Job title' }),
    industry: z.string(),
    beforeIncome: writtenText,
    afterIncome: writtenText,
    timeframe: z.string(),
    videoId: videoOrTour.optional().meta({ title: 'Video', description: 'A YouTube or Vimeo link.' }),
    quote: z.string(),
    results: z.array(z.string()),
  }),
);

export type Testimonial = z.output<typeof testimonialsSchema>[number];
