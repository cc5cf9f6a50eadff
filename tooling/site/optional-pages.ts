import { globSync } from 'node:fs';
import type { AstroIntegration } from 'astro';
import { OWN_PAGES } from '#business';
import { ContentError } from '#domain/content/content-error.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { OPTIONAL_PAGES } from '#domain/site/shape.ts';
import { slugify } from '#domain/text/words.ts';
import { onDisk } from '../content/content-path.ts';
import { fromRoot } from '../root.ts';

const FILES: [pattern: string, file: string][] = [
  ...Object.keys(OPTIONAL_PAGES).map((path): [string, string] => [path, `${path.slice(1)}.astro`]),
  [paths.article('[slug]'), 'article.astro'],
  [paths.feed, 'rss.xml.ts'],
];

function checkNames(): void {
  const [misnamed] = globSync('*.{yml,md,txt}', { cwd: onDisk('content/pages') });
  if (misnamed)
    throw new ContentError(`content/pages/${misnamed}: a page is YAML, and its name ends in .yaml.`);
  const taken = [
    ...Object.values(paths).flatMap((path) => (typeof path === 'string' ? path.split('/', 2) : [])),
    ...globSync('*', { cwd: fromRoot('src/pages') }).map((file) => file.split('.')[0]),
    ...['api', 'login', 'share', 'supabase-auth', 'tour'],
  ];
  for (const name of OWN_PAGES) {
    const file = `content/pages/${name}.yaml`;
    if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name))
      throw new ContentError(
        `${file}: its name is its address, so rename it to ${slugify(name).replace(/[^a-z0-9-]/g, '') || 'my-page'}.yaml.`,
      );
    if (taken.includes(name))
      throw new ContentError(`${file}: the site already uses /${name}; rename the file.`);
  }
}

/** Astro ignores `src/pages/_optional`. This adds those of its pages that the content asks for. */
export const optionalPages: AstroIntegration = {
  name: 'optional-pages',
  hooks: {
    'astro:config:setup'({ injectRoute }) {
      checkNames();
      const own = OWN_PAGES.map((name): [string, string] => [`/${name}`, 'own-page.astro']);
      for (const [pattern, file] of [...FILES, ...own])
        if (isOffered(pattern)) injectRoute({ pattern, entrypoint: fromRoot('src/pages/_optional', file) });
    },
  },
};
