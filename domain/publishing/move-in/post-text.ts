import { stringify } from 'yaml';
import type { Facts } from '#domain/content/facts.ts';
import { localDate } from '#domain/time/calendar.ts';
import { stemOf } from '../addresses.ts';
import type { MovedPost } from './post.ts';

/** It cannot be seen, and stops a writer's own `{name}` from being read as one of the site's facts. */
const JOINER = '\u2060';

export function asField(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/\{(?=[a-z])/gi, `{${JOINER}`);
}

/** The file that a post becomes. */
export function postText(post: MovedPost, { facts, timeZone }: { facts: Facts; timeZone: string }): string {
  const { file, date, cover } = post;
  const field = (text = ''): string | undefined => asField(text) || undefined;
  const list = (texts: string[]): string[] | undefined => (texts.length > 0 ? texts.map(asField) : undefined);
  const [title, formerAddresses] = [
    field(post.title),
    // These are decoded again when they are read.
    list(
      post.addresses.map((address) =>
        address.startsWith('/?p=') ? address : address.replace(/[%?#{\s]/g, encodeURIComponent),
      ),
    ),
  ];
  const isPage = file.startsWith('content/pages/');
  const fields = isPage
    ? { title, description: field(post.description ?? post.summary), formerAddresses }
    : {
        title,
        publishDate: date?.includes('T') ? localDate(new Date(date), timeZone) : date,
        category: field(post.category),
        excerpt: field(post.summary),
        author: field(post.author),
        cover: cover?.name,
        coverAlt: field(cover?.alt),
        tags: list(post.tags),
        featured: post.featured || undefined,
        metaDescription: field(post.description),
        slug: stemOf(file),
        formerAddresses,
      };
  // A page has no cover, so that opens its text.
  const opening = isPage && cover ? `![${cover.alt.replace(/[[\]\\<\s]+/g, ' ')}](${cover.name})\n\n` : '';
  const body = (opening + post.markdown).replace(/\{([\w.-]+)\}/g, (written, name: string) =>
    Object.hasOwn(facts, name) ? `{${JOINER}${name}}` : written,
  );
  return `---\n${stringify(fields, { lineWidth: 0, singleQuote: true })}---\n\n${body.trim()}\n`
    .normalize()
    .toWellFormed();
}
