import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { isPublished } from '#domain/blog/article.ts';
import type { Content } from '#domain/catalogue/open-content.ts';
import { OLD_LISTS, pathFor, patternFor, plainAddress } from '#domain/site/former-addresses.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { readArticles } from '../content/read-articles.ts';
import { readWrittenPages } from '../content/read-pages.ts';
import { buildDate } from '../content/today.ts';

/** In the form of `firebase.json`. */
export type Redirect = ({ source: string } | { regex: string }) & { destination: string; type: number };

interface Moved {
  destination: string;
  formerAddresses: string[];
}

const FILE = 'redirects.json';

/** Hosting tries redirects before files, so an old address that the site has a use for is left to the site. */
function fromOldSite(builtSite: string, moved: Moved[]): Redirect[] {
  const built = globSync('**', { cwd: builtSite, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) =>
      `/${relative(builtSite, join(parentPath, name))}`.replace(/(index)?\.html$/, ''),
    );
  const own = new Set(built);
  const rules = moved.flatMap(({ destination, formerAddresses }) => {
    const free = formerAddresses
      .map((address) => pathFor(plainAddress(address)))
      .filter((path) => !own.has(path) && !/^\/(api|__)(\/|$)/.test(path));
    return free.length > 0 ? { regex: patternFor(free), destination } : [];
  });
  const lists = OLD_LISTS.filter(
    ({ regex, destination }) => isOffered(destination) && !built.some((path) => new RegExp(regex).test(path)),
  );
  return rules.length > 0 ? [...rules, ...lists].map((rule) => ({ ...rule, type: 301 })) : [];
}

/** A page cannot set its own status, so the build lists what has moved for whatever serves it. */
export function writeRedirects(builtSite: string, { site, facts }: Content): void {
  const articles = readArticles(facts).filter(({ fields }) => isPublished(fields, buildDate(site.timeZone)));
  const renamed = articles.flatMap(({ id, fields }) =>
    // Hosting does not say whether it decodes an address before matching it, so one that differs is given both ways.
    [...new Set(fields.formerSlugs.flatMap((slug) => [slug, encodeURI(slug)]))].map((slug) => ({
      source: paths.article(slug),
      destination: paths.article(id),
      type: 301,
    })),
  );
  const moved = [
    ...articles.map(({ id, fields }) => ({ ...fields, destination: paths.article(id) })),
    ...readWrittenPages(facts).map(({ id, fields }) => ({ ...fields, destination: `/${id}` })),
  ];
  writeFileSync(join(builtSite, FILE), JSON.stringify([...renamed, ...fromOldSite(builtSite, moved)]));
}

export function readRedirects(builtSite: string): Redirect[] {
  const file = join(builtSite, FILE);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Redirect[]) : [];
}
