import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CATEGORIES } from '#business';
import { articleSchema } from '#domain/blog/article.ts';
import { parseMarkdown } from '#domain/content/front-matter.ts';
import { patternFor, plainAddress } from '#domain/site/former-addresses.ts';
import { findPlaces } from './places.ts';
import { postText } from './post-text.ts';
import { STANDINGS } from './standing.ts';

const name = fc.constantFrom('a', 'A', 'a-2', 'about', 'łódź', '', '../x');
const address = fc.constantFrom('/', '/a/', '/about', '/blog/a', '/2020/a/', '/admin/x', '/?p=1', '/%c5%82');

test('no two posts share an address, old or new, and none takes one of the site’s', async () => {
  const outline = fc.record({
    kind: fc.constantFrom('article', 'page'),
    slug: name,
    standing: fc.constantFrom(...STANDINGS),
    addresses: fc.array(address),
  });
  await fc.assert(
    fc.property(fc.array(outline), (outlines) => {
      const own = ['/', '/about', '/blog/a-2'];
      const posts = outlines.map((post, key) => ({ ...post, key: String(key) }));
      const places = [...findPlaces(posts, { addresses: new Set(own), reserved: new Set() }).values()];
      const all = [...own, '/admin/x', ...places.flatMap((place) => [place.address, ...place.redirected])];
      expect(places).toHaveLength(posts.length);
      expect(new Set(all).size).toBe(all.length);
      for (const { file } of places) expect(file).toMatch(/^content\/(blog|pages)\/[^./]+\.md$/);
    }),
  );
});

test('a pattern matches its address however that is spelt, and no other', () => {
  const pattern = new RegExp(patternFor([plainAddress('https://old.example/a.b/%ce%b5(1)/')]), 'u');
  for (const path of ['/a.b/ε(1)', '/a.b/%CE%B5(1)/', '/a.b/%ce%b5(1)']) expect(path).toMatch(pattern);
  for (const path of ['/aXb/ε(1)', '/a.b/ε(1)/more', '/x/a.b/ε(1)']) expect(path).not.toMatch(pattern);
});

test('whatever a post says, the build reads it back as text', async () => {
  const words = fc
    .array(
      fc.constantFrom(
        '{brand}',
        '{nobody}',
        '#1',
        ': ',
        '\n---\n',
        "'",
        '"',
        '1.500',
        'no',
        'سارة',
        '%20',
        '\u00A0',
        '- ',
      ),
      { minLength: 1 },
    )
    .map((parts) => `${parts.join('')}x`);
  const seen = (text) => text.replaceAll('\u2060', '').replace(/\s+/g, ' ').trim();
  await fc.assert(
    fc.property(words, (said) => {
      const addresses = [plainAddress(`/${encodeURIComponent(said)}`)];
      const post = {
        file: 'content/blog/a.md',
        title: said,
        date: '2020-05-01T23:30:00Z',
        category: CATEGORIES.blog[0],
        tags: [said],
        addresses,
        markdown: said,
      };
      const facts = { brand: 'Sample Orchard' };
      const { fields, body } = parseMarkdown(
        post.file,
        postText(post, { facts, timeZone: 'Pacific/Auckland' }),
        articleSchema,
        facts,
      );
      expect([fields.title, ...fields.tags, body].map(seen)).toEqual([said, said, said].map(seen));
      expect(fields.formerAddresses.map(plainAddress)).toEqual(addresses);
      expect(fields.publishDate).toBe('2020-05-02');
    }),
  );
});
