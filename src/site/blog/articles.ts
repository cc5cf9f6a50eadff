import { getCollection, type CollectionEntry } from 'astro:content';
import { pageCopySchema } from '#domain/site/page-copy.ts';
import { read } from '../content.ts';

export type Article = CollectionEntry<'blog'>;

export const copy = read('pages/blog', pageCopySchema);

/** Newest first. The collection holds drafts and future dates under `npm run dev` only. */
export async function listArticles(): Promise<Article[]> {
  const articles = await getCollection('blog');
  return articles.sort(
    (a, b) => b.data.publishDate.localeCompare(a.data.publishDate) || a.id.localeCompare(b.id),
  );
}
