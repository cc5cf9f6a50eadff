import type * as z from 'zod';
import { CATEGORIES } from '#business';
import { writtenDate } from '#domain/content/written-date.ts';
import { frontMatter, oneOf, writtenList, writtenText, yesOrNo } from '#domain/content/written.ts';
import { formerAddresses } from '#domain/site/former-addresses.ts';

export const articleSchema = frontMatter({
  title: writtenText,
  publishDate: writtenDate.meta({
    title: 'Date',
    description: 'Leave it empty, and it is the day on which you publish.',
    widget: 'date',
  }),
  category: oneOf(CATEGORIES.blog),
  excerpt: writtenText.optional().meta({
    title: 'Summary',
    description: 'For its card, and under its title. Without it, the opening is used.',
    widget: 'long',
  }),
  author: writtenText.optional().describe('Without one, it is the brand’s name.'),
  cover: writtenText.optional().meta({
    title: 'Cover picture',
    description: 'Without one, its card gets drawn art.',
    widget: 'picture',
  }),
  coverAlt: writtenText
    .optional()
    .meta({ title: 'What the cover shows', description: 'For people who cannot see it.' }),
  tags: writtenList.default([]).meta({
    description: 'With commas between them. Related articles are chosen by these.',
    widget: 'words',
  }),
  featured: yesOrNo.default(false).describe('The newest three that are featured head the blog.'),
  metaDescription: writtenText.optional().meta({
    title: 'Description for search engines',
    description: 'Without it, the summary is used.',
    widget: 'long',
  }),
  seoKeywords: writtenList.default([]).meta({ title: 'Keywords for search engines', widget: 'words' }),
  draft: yesOrNo.default(false).meta({ widget: 'hidden' }),
  slug: writtenText.optional().meta({
    title: 'Address',
    description: 'The last part, after /blog/. If you change it, the old address leads to the new.',
  }),
  formerSlugs: writtenList.default([]).meta({
    title: 'Earlier addresses',
    description: 'Each leads to this article. They are added for you.',
    widget: 'words',
  }),
  formerAddresses,
  // An article exported from elsewhere may carry these. Both are worked out here instead.
  id: writtenText.optional().meta({ widget: 'hidden' }),
  readTime: writtenText.optional().meta({ widget: 'hidden' }),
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
