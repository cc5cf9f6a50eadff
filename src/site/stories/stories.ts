import { founderSchema } from '#domain/site/founder.ts';
import { caseStudiesSchema, successStoriesSchema, testimonialsSchema } from '#domain/site/stories.ts';
import { read } from '../content.ts';

export const testimonials = read('testimonials', testimonialsSchema);
export const caseStudies = read('case-studies', caseStudiesSchema);
export const successStories = read('success-stories', successStoriesSchema);
export const founder = read('founder', founderSchema);
