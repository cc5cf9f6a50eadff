import { defineCollection } from 'astro:content';
import { KOKORO_DEMO } from 'astro:env/server';
import * as z from 'zod';
import { isPublished } from '#domain/blog/article.ts';
import { openContent, type Content } from '#domain/catalogue/open-content.ts';
import { linesThatHold } from '#domain/content/conditions.ts';
import { givesInWords } from '#domain/members/offers/in-words.ts';
import type { Offer } from '#domain/members/offers/offer.ts';
import { legalPageSchema } from '#domain/site/page-copy.ts';
import type { WrittenPage } from '#domain/site/written-page.ts';
import { readMarkdownFolder, type MarkdownFile } from '#tooling/content/markdown-folder.ts';
import { markdownLoader } from '#tooling/content/markdown-loader.ts';
import { namedPhotos } from '#tooling/content/named-photos.ts';
import { photoLoader } from '#tooling/content/photo-loader.ts';
import { readArticles, type ArticleData } from '#tooling/content/read-articles.ts';
import { readContentFile } from '#tooling/content/read-content.ts';
import { readCourses } from '#tooling/content/read-courses.ts';
import { readOffers } from '#tooling/content/read-offers.ts';
import { readWrittenPages } from '#tooling/content/read-pages.ts';
import { buildDate } from '#tooling/content/today.ts';

const open = (samples = false): Content => openContent(readContentFile, { samples });

function shownArticles({ isDev }: { isDev: boolean }): MarkdownFile<ArticleData>[] {
  const { site, facts } = open();
  const today = buildDate(site.timeZone);
  return readArticles(facts).filter(({ fields }) => isDev || isPublished(fields, today));
}

type OfferData = Offer & { includes: string[]; featured: boolean; place: number };

function shownOffers(): MarkdownFile<OfferData>[] {
  const content = open();
  const courses = readCourses(content.facts);
  return readOffers(content, courses, { samples: KOKORO_DEMO }).map(({ offer, ...file }, place) => {
    const includes = givesInWords(offer.gives, {
      pricing: content.pricing,
      courses,
      diary: content.read('booking'),
    });
    return { ...file, fields: { ...offer, includes, featured: file.fields.featured, place } };
  });
}

// The loaders check each file, so these schemas only give the types.
export const collections = {
  blog: defineCollection({ loader: markdownLoader(shownArticles), schema: z.custom<ArticleData>() }),
  offers: defineCollection({ loader: markdownLoader(shownOffers), schema: z.custom<OfferData>() }),
  photos: defineCollection({
    loader: photoLoader((options) => namedPhotos(open(KOKORO_DEMO), shownArticles(options))),
    schema: ({ image }) => z.object({ image: image() }),
  }),
  pages: defineCollection({
    loader: markdownLoader(() => readWrittenPages(open().facts)),
    schema: z.custom<WrittenPage>(),
  }),
  legal: defineCollection({
    loader: markdownLoader(() => {
      const { facts, conditions } = open();
      return readMarkdownFolder('legal', legalPageSchema, facts).map((page) => ({
        ...page,
        body: linesThatHold(page.body, conditions),
      }));
    }),
    schema: z.custom<z.output<typeof legalPageSchema>>(),
  }),
};
