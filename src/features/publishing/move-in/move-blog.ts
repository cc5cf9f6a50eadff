import { inBatches } from '#domain/changes/batches.ts';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { LONGEST_ADDRESS, type MovedPost } from '#domain/publishing/move-in/post.ts';
import { plainAddress } from '#domain/site/former-addresses.ts';
import type { Body, Reply } from '#lib/api/types.ts';
import { categoriser } from './categorise.ts';
import { convertPost, type Converted } from './markdown/convert-post.ts';
import { writeMarkdown } from './markdown/write-markdown.ts';
import type { OldBlog, OldPost } from './sources/old-blog.ts';

type Plan = 'POST /api/admin/move-in/plan';
type Save = 'POST /api/admin/move-in/posts';

/** All that a move asks of the site, so that it can be run outside a browser too. */
export interface Site {
  plan: (body: Body<Plan>) => Promise<Reply<Plan>>;
  save: (body: Body<Save>) => Promise<Reply<Save>>;
  /** Gives the name by which `file` can show the copy. */
  copyPicture: (file: string, address: string) => Promise<string>;
}

export interface Watcher {
  signal: AbortSignal;
  onProgress: (done: number, total: number) => void;
}

/** One post, and what is to become of it or has. */
export interface Row
  extends Omit<Reply<Plan>['posts'][number], 'outcome'>, Converted, Pick<MovedPost, 'category' | 'tags'> {
  post: OldPost;
  /** The pictures that could not be copied, once that has been tried. */
  missed?: string[];
  outcome: Reply<Plan>['posts'][number]['outcome'] | Reply<Save>['results'][number]['outcome'];
}

const AT_ONCE = { count: 25 };
const PICTURES_AT_ONCE = { count: 4 };
/** These are about one picture. Any other error would be the same for them all, and stops the move. */
const OF_A_PICTURE = ['invalid', 'not_found', 'too_large', 'conflict'];

function isToSend({ outcome }: Row): boolean {
  return outcome === 'new' || outcome === 'again';
}

const sizeOf = (text: string): number => new Blob([text]).size;
const short = (text = ''): string => text.slice(0, 2000);
const addressesOf = ({ addresses }: OldPost): string[] =>
  addresses.filter(({ length }) => length <= LONGEST_ADDRESS).slice(0, 50);

/** Finds each post its place and converts it, and changes nothing. */
export async function previewBlog(
  blog: OldBlog,
  bringsBack: boolean,
  site: Site,
  { signal, onProgress }: Watcher,
): Promise<Row[]> {
  const outlines = blog.posts.map((post) => {
    const { key, kind, slug, standing } = post;
    return { key, kind, standing, slug: short(slug), addresses: addressesOf(post) };
  });
  const { posts: plan } = await site.plan({ posts: outlines, bringsBack });
  const pairs = blog.posts.flatMap((post, index) => (plan[index] ? { post, planned: plan[index] } : []));
  const moved = new Map(
    pairs.flatMap(({ post, planned }) =>
      planned.isPublic ? post.addresses.map((old) => [plainAddress(old), planned.address] as const) : [],
    ),
  );
  const categorise = categoriser(blog.posts);
  const rows: Row[] = [];
  for (const some of inBatches(pairs, AT_ONCE)) {
    for (const { post, planned } of some) {
      const row: Row = { post, ...planned, ...categorise(post), ...convertPost(post, blog, moved) };
      const isTooLong =
        isToSend(row) &&
        post.html.length > LIMITS.contentBytes / 4 &&
        sizeOf(writeMarkdown(row.blocks, new Map())) > 0.98 * LIMITS.contentBytes;
      rows.push(
        isTooLong
          ? { ...row, outcome: 'refused', notes: ['It is over 1 MB, which is about 150,000 words.'] }
          : row,
      );
    }
    onProgress(rows.length, pairs.length);
    // So that the page can show it.
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  return rows;
}

function asSent(row: Row, copies: Map<string, string>): Omit<MovedPost, 'lacking'> {
  const { post, cover } = row;
  const name = cover && copies.get(cover.address);
  return {
    key: post.key,
    file: row.file,
    standing: post.standing,
    date: post.date,
    dueAt: post.dueAt,
    featured: post.featured,
    addresses: row.redirected.slice(0, 50),
    title: short(row.title),
    author: short(post.author),
    category: short(row.category),
    tags: row.tags.slice(0, 500).map((tag) => short(tag)),
    summary: short(post.summary),
    description: short(post.description),
    cover: name ? { name, alt: short(cover.alt) } : undefined,
    markdown: writeMarkdown(row.blocks, copies),
  };
}

/** Copies the pictures and makes the drafts, a few at a time. Run again, it goes on from where it stopped. */
export async function moveBlog(rows: Row[], site: Site, { signal, onProgress }: Watcher): Promise<Row[]> {
  const tries = new Map<string, Promise<string | ApiError>>();
  function copyOf(file: string, address: string): Promise<string | ApiError> {
    const key = `${file.replace(/[^/]+$/, '')} ${address}`;
    const copy =
      tries.get(key) ??
      site.copyPicture(file, address).catch((error: unknown) => {
        if (error instanceof ApiError && OF_A_PICTURE.includes(error.code)) return error;
        throw error;
      });
    tries.set(key, copy);
    return copy;
  }

  const toSend = rows.filter(isToSend);
  const sent = new Map<Row, Row>();
  let done = 0;
  for (const some of inBatches(toSend, AT_ONCE)) {
    const ready = [];
    for (const row of some) {
      const [copies, notes] = [new Map<string, string>(), new Set<string>()];
      for (const pictures of inBatches(row.pictures, PICTURES_AT_ONCE)) {
        signal.throwIfAborted();
        const made = await Promise.all(
          pictures.map(async (one) => ({ ...one, copy: await copyOf(row.file, one.address) })),
        );
        for (const { address, caption, copy } of made)
          if (typeof copy === 'string') copies.set(address, copy);
          else
            notes.add(
              `The picture ${address}${caption ? ` (“${caption}”)` : ''} was not copied. ${copy.message}`,
            );
      }
      const missed = row.pictures.flatMap(({ address }) => (copies.has(address) ? [] : address));
      ready.push({
        row,
        missed,
        notes: [...notes, ...row.notes],
        post: { ...asSent(row, copies), lacking: missed.length },
      });
      onProgress(++done, toSend.length);
    }
    for (const batch of inBatches(ready, { ...AT_ONCE, weight: LIMITS.contentBytes }, ({ post }) =>
      sizeOf(post.markdown),
    )) {
      signal.throwIfAborted();
      const { results } = await site.save({ posts: batch.map(({ post }) => post) });
      for (const [index, { row, missed, notes }] of batch.entries()) {
        const { outcome = 'refused', why } = results[index] ?? {};
        sent.set(row, { ...row, outcome, missed, notes: why ? [why] : notes });
      }
    }
  }
  return rows.map((row) => sent.get(row) ?? row);
}
