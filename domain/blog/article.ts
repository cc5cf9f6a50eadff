import * as z from 'zod';
import { calendarDate } from '../time/calendar.ts';

const CATEGORIES = [
  'AI Performance',
  'AI Coaching',
  'Software-First Business',
  'Enterprise Solutions',
  'AI Tools',
  'Team Performance',
] as const;

export const articleSchema = z.object({
  title: z.string().min(1),
  publishDate: z.preprocess(
    (date) => (date instanceof Date ? date.toISOString().slice(0, 10) : date),
    calendarDate,
  ),
  category: z.enum(CATEGORIES),
  excerpt: z.string().default(''),
  author: z.string().optional(),
  tags: z.array(z.string()).default([]),
  metaDescription: z.string().optional(),
  draft: z.boolean().default(false),
});

export function isPublished(article: z.output<typeof articleSchema>, today: string): boolean {
  return !article.draft && article.publishDate <= today;
}

const WORDS_A_MINUTE = 220;

export function readMinutes(body: string): number {
  return Math.max(1, Math.round(body.split(/\s+/).filter(Boolean).length / WORDS_A_MINUTE));
}
