import * as z from 'zod';
import { oneOf, writtenList } from '#domain/content/written.ts';

/** What a business can do without. `turnedOff` in `content/site.yaml` lists those that it does. */
export const PARTS = [
  'events',
  'mastermind',
  'community',
  'media',
  'course-builder',
  'brand-score',
  'recovery',
  'webinars',
  'affiliates',
  'blog',
] as const;

export type Part = (typeof PARTS)[number];

export const partsSchema = writtenList
  .nullish()
  .transform((parts): unknown[] => parts ?? [])
  .pipe(z.array(oneOf(PARTS)));
