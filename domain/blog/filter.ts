import { LOCALE } from '#business';
import { holdsSearch } from '#domain/text/search-words.ts';
import { slugify } from '#domain/text/words.ts';

export const PAGE_SIZE = 9;

export const SORT_LABELS = {
  newest: 'Newest first',
  oldest: 'Oldest first',
  readTime: 'Shortest read',
  alphabetical: 'A to Z',
};

type Sort = keyof typeof SORT_LABELS;

export interface Filter {
  q: string;
  /** Empty for all of them. */
  category: string;
  sort: Sort;
  page: number;
}

export const NO_FILTER: Filter = { q: '', category: '', sort: 'newest', page: 1 };

export interface Listing {
  title: string;
  excerpt: string;
  category: string;
  tags: string[];
  publishDate: string;
  minutes: number;
}

const ORDERS: Record<Sort, (a: Listing, b: Listing) => number> = {
  newest: (a, b) => b.publishDate.localeCompare(a.publishDate),
  oldest: (a, b) => a.publishDate.localeCompare(b.publishDate),
  readTime: (a, b) => a.minutes - b.minutes,
  alphabetical: (a, b) => a.title.localeCompare(b.title, LOCALE),
};

/** Reads a filter from an address. Whatever makes no sense there falls back to its default. */
export function readFilter(query: URLSearchParams, categories: string[]): Filter {
  const sort = query.get('sort') ?? '';
  return {
    q: query.get('q') ?? '',
    category: categories.find((name) => slugify(name) === slugify(query.get('category') ?? '')) ?? '',
    sort: Object.hasOwn(ORDERS, sort) ? (sort as Sort) : NO_FILTER.sort,
    page: Math.max(1, Math.trunc(Number(query.get('page'))) || 1),
  };
}

export function writeFilter(filter: Filter): URLSearchParams {
  const changed = Object.entries(filter).filter(([name, value]) => value !== NO_FILTER[name as keyof Filter]);
  return new URLSearchParams(changed.map(([name, value]) => [name, String(value)]));
}

interface Found<Article> {
  shown: Article[];
  total: number;
  page: number;
  pages: number;
}

/** An article must hold every word searched for, whatever the letter case or accents. */
export function applyFilter<Article extends Listing>(articles: Article[], filter: Filter): Found<Article> {
  const found = articles
    .filter(({ title, excerpt, category, tags }) => {
      const text = [title, excerpt, category, ...tags].join(' ');
      return (!filter.category || category === filter.category) && holdsSearch(text, filter.q, true);
    })
    .sort(ORDERS[filter.sort]);
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const page = Math.min(filter.page, pages);
  return { shown: found.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), total: found.length, page, pages };
}
