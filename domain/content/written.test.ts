import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { articleSchema } from '#domain/blog/article.ts';
import { newArticle } from '#domain/blog/new-article.ts';
import { videoPlayer } from '#domain/site/video.ts';
import { parseMarkdown } from './front-matter.ts';
import { writtenDate } from './written-date.ts';

const parse = (text) => parseMarkdown('a.md', text, articleSchema, {}).fields;
const read = (fields) => parse(`---\n${fields}\n---\nText`);
const NEEDED = 'title: T\npublishDate: 2026-03-05\ncategory: AI Tools';

test('a date is read however it is spelt, and never as another day', async () => {
  const days = fc.date({ min: new Date('2000-01-01'), max: new Date('2099-12-31'), noInvalidDate: true });
  await fc.assert(
    fc.property(days, fc.constantFrom('en-GB', 'en-US'), (day, locale) => {
      const iso = day.toISOString().slice(0, 10);
      const spell = (options) => day.toLocaleDateString(locale, { ...options, timeZone: 'UTC' });
      const inWords = ['full', 'long', 'medium'].map((dateStyle) => spell({ dateStyle }));
      for (const written of [iso, day.toISOString(), ...inWords]) expect(writtenDate.parse(written)).toBe(iso);

      const ambiguous = day.getUTCDate() <= 12 && day.getUTCDate() !== day.getUTCMonth() + 1;
      expect(writtenDate.safeParse(spell({})).data).toBe(ambiguous ? undefined : iso);
    }),
  );
});

test('fields are taken in any letter case, with lists on one line and blanks left out', () => {
  expect(
    read('Title: 2026\nPublish date: 5th of March 2026\ncategory: software first business\ntags: AI, ai; focus,\nfeatured: Yes\nauthor:'),
  ).toEqual({
    title: '2026',
    publishDate: '2026-03-05',
    category: 'Software-First Business',
    tags: ['AI', 'focus'],
    featured: true,
    draft: false,
    seoKeywords: [],
    formerSlugs: [],
    formerAddresses: [],
  });
});

test.for([
  [NEEDED.replace('2026-03-05', '03/04/2026'), 'line 3: "publishDate" is ambiguous: "03/04/2026" could be 3 April 2026 or 4 March 2026'],
  [NEEDED.replace('2026-03-05', '30 February 2026'), 'line 3: "publishDate" must be a real date'],
  [NEEDED.replace('AI Tools', 'Gadgets'), 'line 4: "category" must be one of AI Performance, '],
  [NEEDED.replace('title: T', 'title: Our #1 rule'), 'line 2: everything from "#" would be lost'],
  [NEEDED.replace('title: T', 'title:'), '"title" is missing'],
  [`${NEEDED}\ndarft: true`, 'line 5: "darft" is not a known field'],
  [`${NEEDED}\ndraft: maybe`, 'line 5: "draft" must be true or false'],
  [`${NEEDED}\nTitle: U`, 'line 5: "Title" is given twice'],
])('a mistake in an article names the field and the fix: %#', ([fields, message]) => {
  expect(() => read(fields)).toThrow(message);
});

test.for(['Plain', 'Focus: a guide', 'Our #1 "rule"', '[Draft] it’s £5', 'true', '- dash'])(
  'a new article titled %s is a draft that reads back',
  (title) => {
    expect(parse(newArticle(title, 'AI Tools', '2026-03-05'))).toMatchObject({ title, draft: true, tags: [] });
  },
);

test('a video is named by its id or by any link to it', () => {
  for (const written of ['abcDEF123_-', 'https://youtu.be/abcDEF123_-?si=x', 'https://www.youtube.com/watch?t=5&v=abcDEF123_-'])
    expect(videoPlayer.parse(written)).toBe('https://www.youtube-nocookie.com/embed/abcDEF123_-?autoplay=1&rel=0');
  expect(videoPlayer.parse('https://vimeo.com/123/ab12')).toBe('https://player.vimeo.com/video/123?autoplay=1&dnt=1&h=ab12');
  expect(videoPlayer.safeParse('https://example.com/film').success).toBe(false);
});
