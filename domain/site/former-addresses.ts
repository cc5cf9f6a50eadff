import { writtenList } from '#domain/content/written.ts';
import { paths } from './paths.ts';

/** The field of an article or a page that has been moved in from another site. */
export const formerAddresses = writtenList.default([]).meta({
  title: 'Addresses on your old site',
  description: 'Each leads here, once your domain points to this site.',
  widget: 'words',
});

/** The lists and feeds that WordPress, Substack and Ghost make by themselves, and what stands for each here. */
export const OLD_LISTS = [
  {
    regex: '^/(?:(?:category|tag|author|t|page)/.+|archive/?|\\d{4}(?:/\\d\\d){0,2}/?)$',
    destination: paths.blog,
  },
  { regex: '^/(?:feed|rss)/?$', destination: paths.feed },
];

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** One spelling for each address: its path, decoded and with no slash at the end, or WordPress's `/?p=12`. */
export function plainAddress(written: string): string {
  const url = URL.parse(written, 'https://old.invalid');
  const id = url?.searchParams.get('p') ?? url?.searchParams.get('page_id') ?? '';
  if (/^\d+$/.test(id)) return `/?p=${id}`;
  return `/${decoded(url?.pathname ?? '')
    .normalize()
    .split('/')
    .filter(Boolean)
    .join('/')}`;
}

/** Hosting cannot see a query, so the home page sends `/?p=12` on to a path that stands for it. */
export function pathFor(address: string): string {
  return address.replace(/^\/\?p=(\d+)$/, (_, id: string) => paths.formerPost(id));
}

/**
 * Matches these paths, with or without a last slash, in what RE2 and JavaScript have in common. Hosting does not say
 * whether it decodes an address first, so each is also given encoded, in capitals and in WordPress's lower case.
 */
export function patternFor(formerPaths: string[]): string {
  const spellings = formerPaths.flatMap((path) => {
    const encoded = encodeURI(path.toWellFormed());
    return [path, encoded, encoded.replace(/%../g, (byte) => byte.toLowerCase())];
  });
  const literals = [...new Set(spellings)].map((path) => path.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  return `^(?:${literals.join('|')})/?$`;
}
