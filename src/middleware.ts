import type { MiddlewareHandler } from 'astro';
import { GONE } from '#business';
import { isOffered } from '#domain/site/offered.ts';

/** Runs as each page is built. An editor's link to something that the site no longer has becomes its words alone. */
export const onRequest: MiddlewareHandler = async (_context, next) => {
  const page = await next();
  if (GONE.length === 0 || !page.headers.get('Content-Type')?.includes('text/html')) return page;
  const html = (await page.text()).replace(
    /<a\b[^>]*?\shref="([^"]*)"[^>]*>([^]*?)<\/a>/g,
    (link, href: string, words: string) => (isOffered(href) ? link : words),
  );
  return new Response(html, page);
};
