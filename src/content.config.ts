import { defineCollection } from 'astro:content';
import * as z from 'zod';
import { isPublished } from '#domain/blog/article.ts';
import { openContent } from '#domain/catalogue/open-content.ts';
import { linesThatHold } from '#domain/content/conditions.ts';
import { legalPageSchema } from '#domain/site/page-copy.ts';
import { localDate } from '#domain/time/calendar.ts';
import { readMarkdownFolder } from '#tooling/content/markdown-folder.ts';
import { markdownLoader } from '#tooling/content/markdown-loader.ts';
import { readArticles, type ArticleData } from '#tooling/content/read-articles.ts';
import { readContentFile } from '#tooling/content/read-content.ts';

const open = (): ReturnType<typeof openContent> => openContent(readContentFile, { samples: false });

// The loaders check each file, so these schemas only give the types.
export const collections = {
  blog: defineCollection({
    loader: markdownLoader(({ isDev }) => {
      const { site, facts } = open();
      const today = localDate(new Date(), site.timeZone);
      return readArticles(facts).filter(({ fields }) => isDev || isPublished(fields, today));
    }),
    schema: z.custom<ArticleData>(),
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
