import type * as z from 'zod';
import { CATEGORIES } from '#business';
import { writtenDate } from '#domain/content/written-date.ts';
import { frontMatter, oneOf, writtenList, writtenText, yesOrNo } from '#domain/content/written.ts';

export const articleSchema = frontMatter({
  title: writtenText,
  publishDate: writtenDate,
  category: oneOf(CATEGORIES.blog),
  excerpt: writtenText.optional(),
  author: writtenText.optional(),
  cover: writtenText.optional(),
  coverAlt: writtenText.optional(),
  tags: writtenList.default([]),
  featured: yesOrNo.default(false),
  metaDescription: writtenText.optional(),
  seoKeywords: writtenList.default([]),
  draft: yesOrNo.default(false),
  slug: writtenText.optional(),
  formerSlugs: writtenList.default([]),
  // An article exported from elsewhere may carry these. Both are worked out here instead.
  id: writtenText.optional(),
  readTime: writtenText.optional(),
}).refine(({ cover, coverAlt }) => !cover || coverAlt, {
  path: ['cover'],
  error: 'has no alt text; add a line such as "coverAlt: What the picture shows"',
});

export type ArticleFields = z.output<typeof articleSchema>;

export function isPublished(article: ArticleFields, today: string): boolean {
  return !article.draft && article.publishDate <= today;
}

export function wrote({ name }: { name?: string }, { author }: Pick<ArticleFields, 'author'>): boolean {
  return author !== undefined && name?.normalize().toLowerCase() === author.normalize().toLowerCase();
}

const WORDS_A_MINUTE = 220;

export function readMinutes(text: string): number {
  return Math.max(1, Math.round(text.split(/\s+/).filter(Boolean).length / WORDS_A_MINUTE));
}
