import { getCollection, type CollectionEntry } from 'astro:content';
import { offers } from '#domain/site/offered.ts';

export type Article = CollectionEntry<'blog'>;

/** Newest first. The collection holds drafts and future dates under `npm run dev` only. */
export async function listArticles(): Promise<Article[]> {
  if (!offers('blog')) return [];
  const articles = await getCollection('blog');
  return articles.sort(
    (a, b) => b.data.publishDate.localeCompare(a.data.publishDate) || a.id.localeCompare(b.id),
  );
}
