import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { OLD_LISTS, plainAddress } from '#domain/site/former-addresses.ts';
import { plural } from '#domain/text/counts.ts';
import type { OldBlog, OldPost } from '../sources/old-blog.ts';
import { parseHtml } from './html.ts';
import { simplifyHtml } from './simplify-html.ts';
import type { Addresses } from './tidy-inline.ts';
import { toBlocks } from './to-blocks.ts';
import { captionIn, pictureIn, picturesAmong } from './write-markdown.ts';

/** Stands for the old site's address when nobody has given it. */
export const UNKNOWN_SITE = 'https://old.invalid';

/** A post that is ready but for its pictures, which still have their old addresses. */
export interface Converted extends Pick<OldPost, 'title' | 'cover' | 'notes'> {
  blocks: RootContent[];
  pictures: { address: string; caption: string | undefined }[];
}

const TITLE_WORDS = 8;
/** WordPress used to describe a picture by its file's name. */
const CAMERA_NAME = /^[a-z_-]{0,8}\d{3}[\w.-]*$/i;

/** The old site is going, so a link into it is kept only if something here stands for its page. */
function addressesFor(site: string, moved: Map<string, string>, note: (loss: string) => void): Addresses {
  const hostOf = (url: URL | null): string | undefined => url?.hostname.replace(/^www\./, '');
  return {
    link(written) {
      const url = written.trim() ? URL.parse(written, site) : null;
      if (!url || !/^(https?|mailto|tel):$/.test(url.protocol)) return undefined;
      if (hostOf(url) !== hostOf(URL.parse(site))) return url.href;
      const old = plainAddress(url.href);
      const here =
        old === '/'
          ? old
          : (moved.get(old) ?? OLD_LISTS.find(({ regex }) => new RegExp(regex).test(old))?.destination);
      if (!here) note(`A link to ${old} was taken off, since that is not being published here.`);
      return here;
    },
    picture(written) {
      const url = URL.parse(written, site);
      if (url && /^https?:$/.test(url.protocol)) return url.href;
      note('A picture that had no address was left out.');
      return undefined;
    },
  };
}

/** `moved` gives the new address for each old one that will be public. */
export function convertPost(post: OldPost, blog: OldBlog, moved: Map<string, string>): Converted {
  const notes = new Set(post.notes);
  const note = (loss: string): void => void notes.add(loss);
  const addresses = addressesFor(URL.parse(blog.address ?? '')?.href ?? UNKNOWN_SITE, moved, note);
  const html = parseHtml(post.html);
  blog.tidy(html, note);
  simplifyHtml(html, note);
  const blocks = toBlocks(html, addresses, note);

  const opening = toString(blocks.find((block) => block.type === 'paragraph' && !pictureIn(block))).split(
    ' ',
  );
  const title =
    post.title.trim() ||
    opening.slice(0, TITLE_WORDS).join(' ').slice(0, 80) + (opening.length > TITLE_WORDS ? '…' : '') ||
    'Untitled';
  if (!post.title.trim()) note('It had no title, and has been given one.');
  if (blocks.length === 0) note('It has no text.');

  const coverAddress = post.cover && addresses.picture(post.cover.address);
  let cover = coverAddress ? { address: coverAddress, alt: post.cover?.alt ?? '' } : undefined;
  // Many a post opens with its cover, and Substack's export names no other.
  const first = captionIn(blocks[1]) ? undefined : pictureIn(blocks[0]);
  if (first && (cover ? first.url === cover.address : blog.source === 'Substack')) {
    cover = { address: first.url, alt: cover?.alt.trim() || (first.alt ?? '') };
    blocks.shift();
  }

  const shown = picturesAmong(blocks);
  for (const { picture, caption } of shown)
    if (!picture.alt || CAMERA_NAME.test(picture.alt)) picture.alt = caption;
  const undescribed = [...shown.map(({ picture }) => picture), cover ?? []]
    .flat()
    .filter(({ alt }) => !alt?.trim());
  for (const picture of undescribed) picture.alt = `A picture from “${title}”`;
  if (undescribed.length > 0)
    note(
      `${plural(undescribed.length, 'picture needs', 'pictures need')} a description, for people who cannot see.`,
    );

  const pictures = [
    ...(cover ? [{ address: cover.address, caption: undefined }] : []),
    ...shown.map(({ picture, caption }) => ({ address: picture.url, caption })),
  ];
  return { title, cover, blocks, pictures, notes: [...notes] };
}
