import type { Query } from 'firebase-admin/firestore';
import type * as z from 'zod';
import { line } from '#domain/text/fields.ts';
import { fold, keyFor, matchesSearch } from '#domain/text/substrings.ts';
import { cursorAfter, pageQuery, readPage, type Page } from './paging.ts';

/** How many documents one request sifts for a search that is longer than its key. */
const SIFTED = 100;

export const searchQuery = pageQuery.extend({ search: line('Search', 254).optional() });

/**
 * `readPage`, narrowed to documents with the search in one of their `textsOf`. The collection must derive
 * `search` from the same texts with `searchKeys`. A page can be empty and still have a next one.
 */
export async function searchPage<Field extends string, Shape extends Record<Field, Date>>(
  list: Query<Shape>,
  field: Field,
  { search = '', cursor, limit }: z.output<typeof searchQuery>,
  textsOf: (document: Shape) => string[],
): Promise<Page<Shape & { id: string }>> {
  const key = keyFor(search);
  if (search && !key) return { items: [], nextCursor: null };
  const keyed = key ? list.where('search', 'array-contains', key) : list;
  if (key === fold(search)) return readPage(keyed, field, { cursor, limit });

  const candidates = await readPage(keyed, field, { cursor, limit: SIFTED });
  const found = candidates.items.filter((item) => matchesSearch(search, textsOf(item)));
  const last = found.length > limit ? found[limit - 1] : undefined;
  return {
    items: found.slice(0, limit),
    nextCursor: last ? cursorAfter(last[field], last.id) : candidates.nextCursor,
  };
}
