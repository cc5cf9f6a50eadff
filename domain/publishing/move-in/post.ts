import * as z from 'zod';
import { STANDINGS } from './standing.ts';

export const MOST_POSTS = 3000;
export const LONGEST_ADDRESS = 600;

const words = z.string().max(2000);

/** What is needed to find a post its place. */
export const outlineSchema = z.object({
  /** The same in every export of the old site. */
  key: z.string().min(1).max(600),
  kind: z.enum(['article', 'page']),
  slug: words,
  standing: z.enum(STANDINGS),
  addresses: z.array(z.string().max(LONGEST_ADDRESS)).max(50),
});

export type Outline = z.output<typeof outlineSchema>;

/** A post as it is sent to become a draft. */
export const movedPostSchema = outlineSchema
  .omit({ kind: true, slug: true })
  .extend({
    file: z
      .string()
      .refine(
        (file) => /^content\/(blog|pages)\/[\p{L}\p{N}-]{1,80}\.md$/u.test(file),
        'This is not the file of a post',
      ),
    title: words.trim().min(1),
    /** On the old site's own calendar where the export has that, and otherwise a moment. */
    date: z.union([z.iso.date(), z.iso.datetime()]).optional(),
    /** When a scheduled post is to appear. */
    dueAt: z.iso.datetime().optional(),
    author: words.optional(),
    category: words.trim().min(1),
    tags: z.array(words).max(500),
    summary: words.optional(),
    description: words.optional(),
    cover: z.object({ name: words, alt: words.trim().min(1) }).optional(),
    featured: z.boolean(),
    markdown: z.string(),
    /** How many of its pictures could not be had. */
    lacking: z.int().min(0),
  })
  .refine(({ standing, dueAt }) => standing !== 'scheduled' || dueAt, {
    path: ['dueAt'],
    error: 'A scheduled post needs its time',
  });

export type MovedPost = z.output<typeof movedPostSchema>;
