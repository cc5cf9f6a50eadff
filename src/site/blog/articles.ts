import { getCollection, type CollectionEntry } from 'astro:content';
import { isPublished } from '#domain/blog/article.ts';
import { blogCopySchema } from '#domain/site/page-copy.ts';
import { localDate } from '#domain/time/calendar.ts';
import { read, site } from '../content.ts';

export type Article = CollectionEntry<'blog'>;

export const copy = read('pages/blog', blogCopySchema);

/** Newest first. Drafts and future dates show under `npm run dev` only. */
export async function listArticles(): Promise<Article[]> {
  const today = localDate(new Date(), site.timeZone);
  const articles = await getCollection('blog', ({ data }) => import.meta.env.DEV || isPublished(data, today));
  return articles.sort((a, b) => b.data.publishDate.localeCompare(a.data.publishDate));
}
