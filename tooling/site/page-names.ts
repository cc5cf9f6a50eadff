import { globSync } from 'node:fs';
import { OWN_PAGES } from '#business';
import { ContentError } from '#domain/content/content-error.ts';
import { stemOf } from '#domain/publishing/addresses.ts';
import { isOffered } from '#domain/site/offered.ts';
import { reservedNames } from '#domain/site/paths.ts';
import { slugify } from '#domain/text/words.ts';
import { onDisk } from '../content/content-path.ts';
import { fromRoot } from '../root.ts';

/** The name of a file in `content/pages/` is its address. */
export function checkPageNames(): void {
  const named = (pattern: string): string[] => globSync(pattern, { cwd: onDisk('content/pages') });
  const [misnamed] = named('*.{yml,txt}');
  if (misnamed)
    throw new ContentError(
      `content/pages/${misnamed}: a page’s name ends in .yaml, or in .md if it is one long text.`,
    );
  const taken = [
    ...reservedNames(),
    ...globSync('*', { cwd: fromRoot('src/pages') }).map((file) => file.split('.')[0]),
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
  for (const file of named('[!_]*.{md,mdx,markdown}')) {
    const name = stemOf(file);
    if ([...taken, ...OWN_PAGES].includes(name) || !isOffered(`/${name}`))
      throw new ContentError(`content/pages/${file}: the site already uses /${name}; rename the file.`);
  }
}
