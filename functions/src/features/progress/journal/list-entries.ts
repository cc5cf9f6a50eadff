import * as z from 'zod';
import { JOURNAL_PARTS, writtenParts } from '#domain/members/sharing/journal-parts.ts';
import { line } from '#domain/text/fields.ts';
import { holdsSearch } from '#domain/text/search-words.ts';
import { excerptOf, searchStem } from '#domain/text/stems.ts';
import { calendarDate } from '#domain/time/calendar.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf } from '#platform/store/paging.ts';
import { journalEntries } from './collections.ts';

const PAGE = 8;
/** A search reads more, since sharing a word's first letters does not make an entry a match. */
const SEARCH_PAGE = 50;

/** A POST, though it changes nothing, so that what a member searches their journal for stays out of request logs. */
export const listEntries = defineRoute({
  endpoint: 'POST /api/journal/search',
  summary: 'Past entries, newest first: all of them, or those that hold every word',
  access: 'member',
  body: z.object({ search: line('Search').default(''), cursor: calendarDate.optional() }),
  reply: pageOf(
    z.object({ date: calendarDate, written: z.array(z.enum(JOURNAL_PARTS)), excerpt: z.string() }),
  ),
  async handle({ db }, { caller, body: { search, cursor } }) {
    const stem = searchStem(search);
    const limit = search ? SEARCH_PAGE : PAGE;
    let query = journalEntries
      .in(db, caller.id)
      .orderBy('date', 'desc')
      .limit(limit + 1);
    if (stem) query = query.where('stems', 'array-contains', stem);
    if (cursor) query = query.startAfter(cursor);

    const { docs } = await query.get();
    const entries = docs.slice(0, limit).map((entry) => entry.data());
    return {
      items: entries
        .filter(
          ({ parts }) =>
            writtenParts(parts).length > 0 && holdsSearch(Object.values(parts).join(' '), search),
        )
        .map(({ date, parts }) => ({
          date,
          written: writtenParts(parts),
          excerpt: excerptOf(Object.values(parts), search),
        })),
      nextCursor: docs.length > limit ? (entries.at(-1)?.date ?? null) : null,
    };
  },
});
