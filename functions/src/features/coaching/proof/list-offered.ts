import * as z from 'zod';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { caseStudies, caseStudySchema, testimonials, testimonialSchema } from './collections.ts';

export const caseStudyView = caseStudySchema.pick({ story: true, consentedAt: true, exportedAt: true });
export const testimonialView = testimonialSchema.omit({ key: true });

export const listCaseStudies = defineRoute({
  endpoint: 'GET /api/admin/case-studies',
  summary: 'The case studies that members agree to now, the latest first',
  access: 'super_admin',
  query: pageQuery,
  reply: pageOf(caseStudyView.extend({ id: z.string() })),
  handle: ({ db }, { query }) => readPage(caseStudies.in(db), 'consentedAt', query),
});

export const listTestimonials = defineRoute({
  endpoint: 'GET /api/admin/testimonials',
  summary: 'The testimonials that members agree to now, the latest first',
  access: 'super_admin',
  query: pageQuery,
  reply: pageOf(testimonialView.extend({ id: z.string() })),
  handle: ({ db }, { query }) => readPage(testimonials.in(db), 'consentedAt', query),
});
