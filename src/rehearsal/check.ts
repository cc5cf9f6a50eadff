import { existsSync, globSync } from 'node:fs';
import { OWN_PAGES } from '#business';
import { itemAt } from '#domain/catalogue/items.ts';
import { openContent } from '#domain/catalogue/open-content.ts';
import type { ContentName } from '#domain/catalogue/schemas.ts';
import { unconfirmedClaims } from '#domain/catalogue/unconfirmed-claims.ts';
import type { RehearsalReport } from '#domain/publishing/rehearsal.ts';
import { legalPageSchema } from '#domain/site/page-copy.ts';
import { paths, UNLISTED_NAMES } from '#domain/site/paths.ts';
import { findPicture } from '#tooling/business/read-picture.ts';
import { compileCatalogue } from '#tooling/content/compile-catalogue.ts';
import { onDisk } from '#tooling/content/content-path.ts';
import { readMarkdownFolder } from '#tooling/content/markdown-folder.ts';
import { namedPhotos } from '#tooling/content/named-photos.ts';
import { readArticles } from '#tooling/content/read-articles.ts';
import { readContentFile } from '#tooling/content/read-content.ts';
import { readWrittenPages } from '#tooling/content/read-pages.ts';
import { checkMenus } from '#tooling/site/check-menus.ts';
import { checkPageNames } from '#tooling/site/page-names.ts';

/** Reads everything as a production build does, and throws what that would. */
export async function check(file: string): Promise<Partial<RehearsalReport>> {
  const content = openContent(readContentFile, { samples: false });
  const { read, facts, claims, pricing } = content;
  checkPageNames();
  for (const name of globSync('{*,pages/*}.yaml', { cwd: onDisk('content') }))
    if (itemAt(`content/${name}`) && name !== 'brand.yaml') read(name.replace(/\.yaml$/, '') as ContentName);
  const { articles, courses, offers } = compileCatalogue({ samples: false });
  // The demo's build also reads the samples.
  if (process.env.KOKORO_DEMO === 'true') compileCatalogue({ samples: true });
  readMarkdownFolder('legal', legalPageSchema, facts);
  const shown = readArticles(facts).filter(({ id }) => articles.some((article) => article.id === id));
  for (const { namedIn, name } of namedPhotos(content, shown)) findPicture(namedIn, name);

  const addresses = [
    ...Object.values(paths).flatMap((path) =>
      typeof path === 'string' ? path.replace(/\?.*|^\/$/, '') : [],
    ),
    ...[...OWN_PAGES, ...UNLISTED_NAMES, ...readWrittenPages(facts).map(({ id }) => id)].map(
      (name) => `/${name}`,
    ),
    ...shown.flatMap(({ id, fields }) => [id, ...fields.formerSlugs].map(paths.article)),
    ...offers.map(({ offerId }) => paths.offer(offerId)),
    ...courses.map(({ id }) => paths.course(id)),
  ];
  // What is in `public/` is not known here, so an address that names a file is left to the build.
  checkMenus(read('navigation'), (path) => addresses.includes(path) || /\.\w+$/.test(path));

  // Some mistakes are found only in drawing a page or a PDF.
  if (existsSync(onDisk(file))) await (await import('./draw.ts')).draw(file);
  return { unconfirmed: unconfirmedClaims(claims, pricing) };
}
