import { slugify } from '#domain/text/words.ts';
import type { OldPost } from './sources/old-blog.ts';

/** Each is a button above the list of articles. */
const MOST_CATEGORIES = 12;
const NO_CATEGORY = 'General';

/** An article here has one category. It gets its own first among those most used, and the rest become tags. */
export function categoriser(posts: OldPost[]): (post: OldPost) => { category: string; tags: string[] } {
  const uses = Map.groupBy(
    posts.flatMap(({ categories }) => categories.slice(0, 1)).filter(slugify),
    slugify,
  );
  const kept = new Map([...uses].toSorted(([, a], [, b]) => b.length - a.length).slice(0, MOST_CATEGORIES));
  return ({ categories, tags }) => {
    const own = categories.find((name) => kept.has(slugify(name)));
    return {
      category: kept.get(slugify(own ?? ''))?.[0] ?? NO_CATEGORY,
      tags: [...new Set([...categories.filter((name) => name !== own), ...tags])].filter(Boolean),
    };
  };
}
