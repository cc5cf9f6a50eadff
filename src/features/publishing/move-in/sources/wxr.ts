import { SaxesParser } from 'saxes';
import { refuse, textOf } from './old-blog.ts';

/** A post, a page, a picture or anything else that WordPress keeps. Its fields go by their tags, such as `wp:status`. */
export interface WxrItem {
  fields: Record<string, string | undefined>;
  terms: { domain: string; name: string }[];
  meta: [key: string, value: string][];
  comments: number;
}

export interface Wxr {
  site: Record<string, string | undefined>;
  /** Each author's public name, by their login. */
  authors: Map<string, string>;
  items: WxrItem[];
}

/** WordPress writes what it was given: control characters, HTML's entities, and a plugin's words after it all. */
const HARMLESS = /disallowed character\.$|undefined entity|outside of root/;
const NOT_WXR = 'This is not a WordPress export. In WordPress, choose Tools, Export, All content.';
/** Page builders keep megabytes in a post’s custom fields, and none that is read here is long. */
const LONGEST_META = 500;

/** Reads an export piece by piece, and keeps no comment. */
export async function readWxr(file: Blob): Promise<Wxr> {
  const wxr: Wxr = { site: {}, authors: new Map(), items: [] };
  const parser = new SaxesParser();
  const open: string[] = [];
  let [text, domain, key] = ['', '', ''];
  let item: WxrItem | undefined;

  // Past any other mistake, one post's text could be read as part of another, which may be public.
  parser.on('error', ({ message }) => {
    if (HARMLESS.test(message)) return;
    refuse(
      wxr.site['wp:wxr_version']
        ? `This export is damaged or cut short, at line ${parser.line}. Export it again.`
        : NOT_WXR,
    );
  });
  parser.on('text', (piece) => (text += piece));
  parser.on('cdata', (piece) => (text += piece));
  parser.on('opentag', ({ name, attributes }) => {
    open.push(name);
    [text, domain] = ['', attributes.domain ?? ''];
    if (name === 'item') wxr.items.push((item = { fields: {}, terms: [], meta: [], comments: 0 }));
  });
  parser.on('closetag', ({ name }) => {
    open.pop();
    const [parent, value] = [open.at(-1), text.trim()];
    text = '';
    if (parent === 'channel') wxr.site[name] = value;
    else if (name === 'wp:author_login' || name === 'wp:meta_key') key = value;
    else if (name === 'wp:author_display_name') wxr.authors.set(key, value);
    else if (parent === 'wp:postmeta') item?.meta.push([key, value.length > LONGEST_META ? 'long' : value]);
    else if (parent !== 'item' || !item) return;
    else if (name === 'category') item.terms.push({ domain, name: value });
    else if (name === 'wp:comment') item.comments++;
    else item.fields[name] = value;
  });

  // What a plugin printed first may be HTML, so reading starts at the export's own first tag.
  let before: string | undefined = '';
  for await (const piece of textOf(file.stream())) {
    if (before === undefined) parser.write(piece);
    else {
      before += piece;
      const start = before.search(/<\?xml|<rss/);
      if (start >= 0) {
        parser.write(before.slice(start));
        before = undefined;
      } else if (before.length > 1_000_000) break;
    }
  }
  parser.close();
  return wxr.site['wp:wxr_version'] ? wxr : refuse(NOT_WXR);
}
