// Substack does not document its export. This follows what Ghost's own importer reads from one.
import { toString } from 'hast-util-to-string';
import Papa from 'papaparse';
import * as z from 'zod';
import { escaped } from '#domain/content/tags.ts';
import { decodeText } from '#domain/text/decode-text.ts';
import { element, plainText, rewrite, type Made } from '../markdown/html.ts';
import { refuse, timing, type OldBlog, type OldPost } from './old-blog.ts';
import type { Zipped } from '#lib/files/zip.ts';

type Row = Record<string, string | undefined>;

const NEEDED = ['post_id', 'post_date', 'is_published', 'audience', 'title'];

/** What Substack draws by script is only described in the HTML, in `data-attrs`. */
const described = z
  .object({
    name: z.string(),
    title: z.string().nullable(),
    url: z.string(),
    canonical_url: z.string(),
    gallery: z.object({ images: z.array(z.object({ src: z.string() })), caption: z.string().nullish() }),
  })
  .partial()
  .catch({});

function describedIn({ properties }: { properties: Record<string, unknown> }): z.output<typeof described> {
  try {
    return described.parse(JSON.parse(String(properties.dataAttrs)));
  } catch {
    return {};
  }
}

const tidy: OldBlog['tidy'] = (html, note) => {
  const leaveOut = (what: string) => (): null => (note(`${what} was left out.`), null);
  rewrite(html, {
    '[class^=subscription-widget-wrap], .captioned-button-wrap, .image-link-expand': () => null,
    '.button-wrapper:has([href*="/subscribe"], [href*="action=share"], [href$="/comments"], [href*="%%"])':
      () => null,
    '.poll-embed': leaveOut('A poll'),
    '.native-video-embed, .native-audio-embed': leaveOut('A recording that Substack keeps'),
    '.latex-rendered': leaveOut('A formula'),
    '.pullquote': ({ children }) => ['blockquote', ...children],
    '.footnote-anchor': ({ children }) => ['sup', ...children],
    '.footnote:has(.footnote-number)': ({ children: [number, ...rest] }) => [
      'ol',
      { start: number ? toString(number) : 1 },
      element(['li', ...rest]),
    ],
    '.mention-wrap': (mention) => ['span', describedIn(mention).name ?? ''],
    '.image-gallery-embed': (embed): Made => {
      const { images = [], caption } = describedIn(embed).gallery ?? {};
      return [
        'figure',
        ...images.map(({ src }) => element(['img', { src }])),
        element(['figcaption', caption ?? '']),
      ];
    },
    '.embedded-post-wrap, .digest-post-embed, .tweet, .twitter-embed': (embed) => {
      const { canonical_url, url: href = canonical_url, title } = describedIn(embed);
      return href ? ['p', element(['a', { href }, title ?? href])] : undefined;
    },
  });
};

function postOf(row: Row, html: string | undefined, now: Date): OldPost {
  const { post_id: name = '', post_date: date = '', podcast_url: episode } = row;
  const [, id = name, slug = ''] = /^(\d+)\.(.*)/.exec(name) ?? [];
  // A spreadsheet rewrites dates, in a way that cannot be read safely.
  if (date && !z.iso.datetime({ offset: true }).safeParse(date).success)
    refuse(
      `In posts.csv, “${date}” is not a date as Substack writes one. Choose the zip just as it was downloaded.`,
    );
  const moment = new Date(date);
  const isOpen = row.audience === 'everyone' && !html?.includes('paywall-jump');
  const isOut = row.is_published?.toLowerCase() === 'true' && html !== undefined;
  return {
    ...(isOut && isOpen ? timing(moment, false, now) : { standing: isOpen ? 'draft' : 'paid' }),
    key: `substack ${id}`,
    kind: row.type === 'page' ? 'page' : 'article',
    title: row.title ?? '',
    slug: slug || (row.title ?? ''),
    addresses: slug ? [`/p/${slug}`] : [],
    date: date ? moment.toISOString() : undefined,
    summary: plainText(row.subtitle ?? ''),
    categories: [],
    tags: [],
    featured: false,
    html: (episode ? `<audio src="${escaped(episode)}"></audio>` : '') + (html ?? ''),
    notes: html === undefined ? ['Its text is not in the export.'] : [],
  };
}

export async function readSubstack(list: Zipped, pages: Zipped[], now: Date): Promise<OldBlog> {
  const textIn = async (file: Zipped): Promise<string> =>
    decodeText(new Uint8Array(await (await file.blob()).arrayBuffer()));
  const { data, meta, errors } = Papa.parse<Row>(await textIn(list), {
    header: true,
    skipEmptyLines: 'greedy',
    transformHeader: (heading) => heading.trim().toLowerCase(),
    transform: (cell) => cell.trim(),
  });
  const missing = NEEDED.find((column) => !meta.fields?.includes(column));
  if (missing) refuse(`posts.csv has no column called ${missing}. Choose the zip just as it was downloaded.`);
  const broken = errors.find(({ code }) => code !== 'TooFewFields' && code !== 'UndetectableDelimiter');
  if (broken) refuse(`posts.csv is damaged, near row ${(broken.row ?? 0) + 2}. Export it again.`);

  const byName = new Map(pages.map((page) => [page.path.replace(/^.*\/|\.html$/gi, ''), page]));
  const posts = [];
  for (const row of data) {
    const page = byName.get(row.post_id ?? '');
    posts.push(postOf(row, page && (await textIn(page)), now));
  }
  return {
    source: 'Substack',
    posts,
    tidy,
    leftBehind: ['subscribers', 'comments, authors’ names and tags, which Substack does not export'],
  };
}
