import type { AstroIntegration } from 'astro';
import { HAS_WRITTEN_PAGES, OWN_PAGES } from '#business';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { OPTIONAL_PAGES } from '#domain/site/shape.ts';
import { fromRoot } from '../root.ts';
import { checkPageNames } from './page-names.ts';

const FILES: [pattern: string, file: string][] = [
  ...Object.keys(OPTIONAL_PAGES).map((path): [string, string] => [path, `${path.slice(1)}.astro`]),
  [paths.article('[slug]'), 'article.astro'],
  [paths.offer('[id]'), 'offer.astro'],
  [paths.feed, 'rss.xml.ts'],
];

/** Astro ignores `src/pages/_optional`. This adds those of its pages that the content asks for. */
export const optionalPages: AstroIntegration = {
  name: 'optional-pages',
  hooks: {
    'astro:config:setup'({ injectRoute }) {
      checkPageNames();
      const own = OWN_PAGES.map((name): [string, string] => [`/${name}`, 'own-page.astro']);
      if (HAS_WRITTEN_PAGES) own.push(['/[name]', 'written-page.astro']);
      for (const [pattern, file] of [...FILES, ...own])
        if (isOffered(pattern)) injectRoute({ pattern, entrypoint: fromRoot('src/pages/_optional', file) });
    },
  },
};
