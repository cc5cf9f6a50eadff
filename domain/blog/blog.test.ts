import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATEGORIES } from '#business';
import { redirectsOf } from './addresses.ts';
import { applyFilter, NO_FILTER, readFilter, SORT_LABELS, writeFilter } from './filter.ts';
import { paybackOf } from './payback.ts';
import { relatedTo } from './related.ts';

const listing = (fields) => ({
  title: '',
  excerpt: '',
  category: 'AI Tools',
  tags: [],
  publishDate: '2026-01-01',
  minutes: 1,
  ...fields,
});

const filters = fc.record({
  q: fc.string({ maxLength: 2 }),
  category: fc.constantFrom('', ...CATEGORIES.blog),
  sort: fc.constantFrom(...Object.keys(SORT_LABELS)),
  page: fc.integer({ min: 1, max: 9 }),
});

test('a filter survives the trip through an address, and nonsense there is ignored', async () => {
  await fc.assert(
    fc.property(
      filters,
      (filter) => void expect(readFilter(writeFilter(filter), CATEGORIES.blog)).toEqual(filter),
    ),
  );
  expect(readFilter(new URLSearchParams('sort=constructor&page=-3&category=none'), CATEGORIES.blog)).toEqual(
    NO_FILTER,
  );
});

test('the pages of any filter hold each match once', async () => {
  const listings = fc.array(
    fc.record({ title: fc.string(), category: fc.constantFrom(...CATEGORIES.blog) }).map(listing),
    { size: 'medium' },
  );
  await fc.assert(
    fc.property(listings, filters, (articles, filter) => {
      const { total, pages } = applyFilter(articles, filter);
      const seen = Array.from(
        { length: pages },
        (_, n) => applyFilter(articles, { ...filter, page: n + 1 }).shown,
      ).flat();
      expect([seen.length, new Set(seen).size]).toEqual([total, total]);
    }),
  );
});

test('a search ignores case, accents and word order, and reaches tags', () => {
  const articles = [listing({ title: 'The café test', tags: ['Focus'] }), listing({ title: 'Another test' })];
  expect(applyFilter(articles, { ...NO_FILTER, q: ' focus  CAFE ' }).shown).toEqual([articles[0]]);
});

test('related articles are the nearest in topic, and never the article itself', () => {
  const [self, far, oneTag, sameCategory, both] = [
    { tags: ['a'] },
    { category: 'Other' },
    { category: 'Other', tags: ['A'] },
    {},
    { tags: ['a'] },
  ].map(listing);
  expect(relatedTo(self, [self, far, oneTag, sameCategory, both])).toEqual([both, sameCategory, oneTag]);
});

test('a slug that goes a, b, c and back to a redirects in one hop, with no loop', () => {
  const redirects = (id, formerSlugs) => Object.fromEntries(redirectsOf([{ id, file: 'x.md', formerSlugs }]));
  expect(redirects('c', ['a', 'https://example.com/blog/B/'])).toEqual({ a: 'c', b: 'c' });
  expect(redirects('a', ['a', 'b', 'c'])).toEqual({ b: 'a', c: 'a' });
});

test('two articles cannot claim one former slug', () => {
  const articles = ['x', 'y'].map((id) => ({ id, file: `${id}.md`, formerSlugs: ['old'] }));
  expect(() => redirectsOf(articles)).toThrow('y.md: "formerSlugs" lists old, and so does x.md');
});

test.for([
  [25, 'It saves 45 minutes a week, and repays its set-up in 6 weeks.'],
  [40, 'It saves no time'],
  [50, 'It costs you 30 minutes a week'],
  [NaN, 'Give each box a number'],
])('the payback of a 40-minute task that now takes %d', ([after, verdict]) => {
  expect(paybackOf({ before: 40, after, timesAWeek: 3, setUpHours: 4 })).toContain(verdict);
});
