import type { ElementContent } from 'hast';
import { LONGEST_ADDRESS } from '#domain/publishing/move-in/post.ts';
import { plainAddress } from '#domain/site/former-addresses.ts';
import { plural } from '#domain/text/counts.ts';
import { element, plainText, rewrite } from '../markdown/html.ts';
import { inDoubt, timing, type OldBlog, type OldPost } from './old-blog.ts';
import { asHtml, hasPaywall, type Library } from './wordpress-text.ts';
import { readWxr, type WxrItem } from './wxr.ts';

/** What Jetpack, Members, Restrict Content and their like put on a post that not everybody may read. */
const RESTRICTING_META =
  /^(_jetpack_newsletter_access|_members_access_role|rcp_(subscription_level|access_level|user_level)|_is_paid|_wpmem_block|s2member_ccaps_req|patreon-level|_pms-content-restrict-user-status)$/;
const UNRESTRICTED = /^(|0|everybody|all|none|a:0:\{\})$/i;
/** These plugins keep their rules apart from the posts. */
const MEMBERSHIP = /^(memberpress|wc_membership|swpm_|pms-subscription)/;
const MEMBERSHIP_PAGE = /\[(pmpro_|swpm_|s2member-|mepr-)/i;
/** WordPress's own workings, which no reader saw as such. */
const WORKINGS =
  /^(post|page|attachment|nav_menu_item|revision|custom_css|customize_changeset|oembed_cache|wp_.*)$/;

const metaOf = ({ meta }: WxrItem, key: string): string[] =>
  meta.flatMap(([name, value]) => (name === key ? value : []));
const typeOf = ({ fields }: WxrItem): string => fields['wp:post_type'] ?? '';
const contentOf = ({ fields }: WxrItem): string => fields['content:encoded'] ?? '';

function standingOf(item: WxrItem, now: Date): Pick<OldPost, 'standing' | 'dueAt'> {
  const { 'wp:status': status, 'wp:post_password': password, 'wp:post_date_gmt': gmt = '' } = item.fields;
  const isRestricted = item.meta.some(
    ([key, value]) => RESTRICTING_META.test(key) && !UNRESTRICTED.test(value),
  );
  if (password) return { standing: 'password' };
  if (status === 'private') return { standing: 'private' };
  if (isRestricted || hasPaywall(contentOf(item))) return { standing: 'paid' };
  if (status !== 'publish' && status !== 'future') return { standing: 'draft' };
  return timing(new Date(`${gmt.replace(' ', 'T')}Z`), status === 'future', now);
}

function libraryOf(items: WxrItem[], now: Date): Library {
  const idOf = ({ fields }: WxrItem): string => fields['wp:post_id'] ?? '';
  const pictures = items
    .filter(
      (item) =>
        typeOf(item) === 'attachment' &&
        /\.(jpe?g|png|gif|webp|avif|svg)$/i.test(item.fields['wp:attachment_url'] ?? ''),
    )
    .toSorted((a, b) => Number(a.fields['wp:menu_order']) - Number(b.fields['wp:menu_order']))
    .map((item) => ({
      id: idOf(item),
      parent: item.fields['wp:post_parent'] ?? '',
      address: item.fields['wp:attachment_url'] ?? '',
      alt: metaOf(item, '_wp_attachment_image_alt')[0] ?? '',
      caption: item.fields['excerpt:encoded'] ?? '',
    }));
  const patterns = items.filter(
    (item) => typeOf(item) === 'wp_block' && standingOf(item, now).standing === 'public',
  );
  return {
    pictures: new Map(pictures.map((picture) => [picture.id, picture])),
    patterns: new Map(patterns.map((item) => [idOf(item), contentOf(item)])),
  };
}

function postOf(item: WxrItem, authors: Map<string, string>, library: Library, now: Date): OldPost {
  const { title = '', link = '', guid = '', 'wp:post_id': id = '', 'wp:post_name': name = '' } = item.fields;
  const terms = (domain: string): string[] =>
    item.terms.flatMap((term) => (term.domain === domain ? plainText(term.name) : []));
  const cover = library.pictures.get(metaOf(item, '_thumbnail_id')[0] ?? '');
  const renamed = metaOf(item, '_wp_old_slug').map((slug) => link.replace(/[^/]+(?=\/?$)/, () => slug));
  const [description] = [...metaOf(item, '_yoast_wpseo_metadesc'), ...metaOf(item, 'rank_math_description')];
  return {
    ...standingOf(item, now),
    ...asHtml(contentOf(item), id, library),
    key: `wordpress ${id} ${guid}`.slice(0, LONGEST_ADDRESS),
    kind: typeOf(item) === 'page' ? 'page' : 'article',
    title: plainText(title),
    slug: name ? plainAddress(name) : plainText(title),
    addresses: [link, `/?p=${id}`, ...(link.includes('?') ? [] : renamed)].filter(Boolean),
    date: /^[12]\d{3}-\d\d-\d\d/.exec(item.fields['wp:post_date'] ?? '')?.[0],
    // A login is half of a password, so it never stands in for a name.
    author: plainText(authors.get(item.fields['dc:creator'] ?? '') ?? ''),
    categories: terms('category').filter((category) => !/^uncategori[sz]ed$/i.test(category)),
    tags: terms('post_tag'),
    summary: plainText(item.fields['excerpt:encoded'] ?? ''),
    // These plugins fill in names such as %%title%%.
    description: description?.includes('%') ? undefined : description,
    cover: cover && { address: cover.address, alt: cover.alt || plainText(cover.caption) },
    featured: item.fields['wp:is_sticky'] === '1',
  };
}

export async function readWordPress(parts: Blob[], now: Date): Promise<OldBlog> {
  const read = [];
  for (const part of parts) read.push(await readWxr(part));
  const [items, authors] = [
    read.flatMap((one) => one.items),
    new Map(read.flatMap((one) => [...one.authors])),
  ];
  const library = libraryOf(items, now);
  const written = items.filter((item) => ['post', 'page'].includes(typeOf(item)));
  const kept = written.filter(({ fields }) => !['trash', 'auto-draft'].includes(fields['wp:status'] ?? ''));
  const posts = kept.map((item) => postOf(item, authors, library, now));
  const hadMembers = items.some(
    (item) => MEMBERSHIP.test(typeOf(item)) || MEMBERSHIP_PAGE.test(contentOf(item)),
  );

  const count = (type: string): number => items.filter((item) => typeOf(item) === type).length;
  const others = [...new Set(items.map(typeOf))].filter((type) => !WORKINGS.test(type));
  const left: Parameters<typeof plural>[] = [
    [written.reduce((sum, { comments }) => sum + comments, 0), 'comment'],
    [count('nav_menu_item'), 'menu link'],
    [
      count('attachment') - library.pictures.size,
      'file that is not a picture',
      'files that are not pictures',
    ],
    [written.length - kept.length, 'deleted post'],
    ...others.map((type): Parameters<typeof plural> => [count(type), `“${type}” item`]),
  ];
  return {
    source: 'WordPress',
    address: read[0]?.site['wp:base_blog_url'] ?? read[0]?.site.link,
    posts: hadMembers ? posts.map(inDoubt) : posts,
    leftBehind: left.flatMap((counted) => (counted[0] > 0 ? plural(...counted) : [])),
    tidy: (html) =>
      rewrite(html, {
        '.wp-block-file__button, .wp-block-file__embed, .wp-block-spacer': () => null,
        'ul.wp-block-gallery, .blocks-gallery-grid, .blocks-gallery-item': ({ children }) => [
          'div',
          ...children,
        ],
        '[class*=wp-block-cover][style*="url("]': ({ properties, children }) => [
          'div',
          element(['img', { src: /url\(['"]?([^'")]+)/.exec(String(properties.style))?.[1] }]),
          ...children,
        ],
        'img.wp-smiley, img.emoji': ({ properties }) => ['span', String(properties.alt ?? '')],
        // A poem is kept as if it were code.
        'pre.wp-block-verse': ({ children }) => [
          'p',
          ...children.flatMap<ElementContent | string>((child) =>
            child.type === 'text'
              ? child.value.split(/(\n)/).map((line) => (line === '\n' ? element(['br']) : line))
              : child,
          ),
        ],
      }),
  };
}
