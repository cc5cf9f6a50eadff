import rss from '@astrojs/rss';
import type { APIRoute } from 'astro';
import { LOCALE } from '#business';
import { paths } from '#domain/site/paths.ts';
import { listArticles } from '#site/blog/articles.ts';
import { copy } from '#site/blog/copy.ts';
import { site } from '#site/content.ts';

export const GET: APIRoute = async () =>
  rss({
    title: site.name,
    description: copy.meta.description,
    site: site.url,
    trailingSlash: false,
    customData: `<language>${LOCALE.toLowerCase()}</language>`,
    items: (await listArticles()).map(({ id, data }) => ({
      title: data.title,
      description: data.excerpt,
      link: paths.article(id),
      pubDate: new Date(data.publishDate),
      categories: [data.category, ...data.tags],
    })),
  });
