interface Topic {
  category: string;
  tags: string[];
}

const RELATED = 3;

/** The nearest in topic: a shared category counts as two shared tags. Ties keep the order given. */
export function relatedTo<Article extends Topic>(article: Article, all: Article[]): Article[] {
  const tags = new Set(article.tags.map((tag) => tag.toLowerCase()));
  const nearness = (other: Topic): number =>
    (other.category === article.category ? 2 : 0) +
    other.tags.filter((tag) => tags.has(tag.toLowerCase())).length;
  return all
    .filter((other) => other !== article)
    .map((other) => ({ other, near: nearness(other) }))
    .sort((a, b) => b.near - a.near)
    .slice(0, RELATED)
    .map(({ other }) => other);
}
