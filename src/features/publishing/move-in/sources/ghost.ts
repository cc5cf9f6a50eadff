import { JSONParser } from '@streamparser/json';
import { select } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { allOf } from '#domain/text/counts.ts';
import { rewrite } from '../markdown/html.ts';
import { inDoubt, refuse, textOf, timing, type OldBlog, type OldPost } from './old-blog.ts';

const id = z.coerce.string();
const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');
const yes = z.coerce.boolean().default(false);
const order = z.number().catch(0);
const named = z.object({ id, name: text });

/** Nothing else is kept: the export also holds the site's keys, and each post twice more in other forms. */
const TABLES = {
  posts: z.object({
    id,
    uuid: text,
    title: text,
    slug: text,
    html: text,
    type: text,
    /** Before version 3, in place of `type`. */
    page: yes,
    status: text,
    visibility: text,
    featured: yes,
    feature_image: text,
    custom_excerpt: text,
    author_id: id.optional(),
    published_at: z.union([z.string(), z.number()]).nullish(),
  }),
  posts_meta: z.object({
    post_id: id,
    meta_description: text,
    feature_image_alt: text,
    feature_image_caption: text,
    email_only: yes,
  }),
  posts_tags: z.object({ post_id: id, tag_id: id, sort_order: order }),
  posts_authors: z.object({ post_id: id, author_id: id, sort_order: order }),
  tags: named,
  users: named,
  settings: z.object({ key: text, value: z.unknown() }),
};

type Tables = { [Name in keyof typeof TABLES]: z.output<(typeof TABLES)[Name]>[] };

async function readTables(file: Blob): Promise<Tables> {
  const names = Object.keys(TABLES) as (keyof Tables)[];
  const tables = Object.fromEntries(names.map((name) => [name, [] as unknown[]]));
  const parser = new JSONParser({ paths: ['$.db.*.data.*.*', '$.data.*.*'], keepStack: false });
  parser.onValue = ({ value, stack }) => {
    const name = names.find((table) => table === stack.at(-1)?.key);
    if (name) tables[name]?.push(TABLES[name].parse(value));
  };
  try {
    for await (const piece of textOf(file.stream())) if (piece) parser.write(piece);
    if (!parser.isEnded) parser.end();
  } catch (error) {
    if (error instanceof ApiError) throw error;
    refuse('This is not a whole Ghost export. Export it again, and choose it just as it was downloaded.');
  }
  return tables as Tables;
}

const tidy: OldBlog['tidy'] = (html) =>
  rewrite(html, {
    '.kg-signup-card': () => null,
    '.kg-callout-card': (card) => ['blockquote', ...(select('.kg-callout-text', card) ?? card).children],
    '.kg-bookmark-container, .kg-file-card-container': (link) => [
      'a',
      { href: link.properties.href },
      toString(select('.kg-bookmark-title, .kg-file-card-title', link) ?? link),
    ],
    '.kg-audio-card, .kg-video-card': (card) => [
      'figure',
      select('audio, video', card) ?? '',
      select('figcaption', card) ?? '',
    ],
  });

/** Ghost writes its own address as a name, so that a site can move. */
const withoutSite = (written: string): string => written.replace(/__GHOST_URL__\/?/g, '/');

export async function readGhost(file: Blob, now: Date): Promise<OldBlog> {
  const tables = await readTables(file);
  const [tags, users] = [tables.tags, tables.users].map(
    (rows) => new Map(rows.map((row) => [row.id, row.name])),
  );
  const byPost = <Row extends { post_id: string; sort_order?: number }>(rows: Row[]): Map<string, Row[]> =>
    Map.groupBy(
      rows.toSorted((a, b) => (a.sort_order ?? 0) - (b.sort_order ?? 0)),
      (row) => row.post_id,
    );
  const [metas, tagged, written] = [
    byPost(tables.posts_meta),
    byPost(tables.posts_tags),
    byPost(tables.posts_authors),
  ];

  const posts = tables.posts.map((post): OldPost => {
    const [meta] = metas.get(post.id) ?? [];
    const moment = new Date(
      typeof post.published_at === 'string'
        ? post.published_at.replace(/ ([\d:]+)$/, 'T$1Z')
        : (post.published_at ?? NaN),
    );
    // A tag that starts with # is for the staff alone.
    const names = (tagged.get(post.id) ?? [])
      .flatMap(({ tag_id }) => tags?.get(tag_id) ?? [])
      .filter((name) => !name.startsWith('#'));
    const authors = (written.get(post.id) ?? [post]).flatMap(
      ({ author_id = '' }) => users?.get(author_id) ?? [],
    );

    function standing(): Pick<OldPost, 'standing' | 'dueAt'> {
      if (meta?.email_only || post.status === 'sent') return { standing: 'private' };
      if (!['public', ''].includes(post.visibility) || /<!--(members-only|kg-gated-block)/.test(post.html))
        return { standing: 'paid' };
      if (post.status !== 'published' && post.status !== 'scheduled') return { standing: 'draft' };
      return timing(moment, post.status === 'scheduled', now);
    }
    const credit = post.feature_image && meta?.feature_image_caption;
    return {
      ...standing(),
      key: `ghost ${post.id} ${post.uuid}`,
      kind: post.type === 'page' || post.page ? 'page' : 'article',
      title: post.title,
      slug: post.slug || post.title,
      addresses: post.slug ? [`/${post.slug}`] : [],
      date: moment.toJSON() ?? undefined,
      author: allOf(authors),
      categories: names.slice(0, 1),
      tags: names.slice(1),
      summary: post.custom_excerpt,
      description: meta?.meta_description,
      cover: post.feature_image
        ? { address: withoutSite(post.feature_image), alt: meta?.feature_image_alt ?? '' }
        : undefined,
      featured: post.featured,
      html: withoutSite((credit ? `<figcaption>${credit}</figcaption>` : '') + post.html),
      notes: [],
    };
  });
  const isPrivate = tables.settings.some(
    ({ key, value }) => key === 'is_private' && String(value) === 'true',
  );
  return {
    source: 'Ghost',
    posts: isPrivate ? posts.map(inDoubt) : posts,
    tidy,
    leftBehind: ['members, comments and the site’s settings'],
  };
}
