// WordPress stores a post half made. This does what it would do before showing one, as far as an export allows.
import { escaped } from '#domain/content/tags.ts';

interface Picture {
  parent: string;
  address: string;
  alt: string;
  caption: string;
}

/** What a post can draw on, by id. */
export interface Library {
  pictures: Map<string, Picture>;
  patterns: Map<string, string>;
}

const GUARDING =
  'restrict|member|mepr|s2if|private|paid|premium|subscriber|logged|access|protect|pmpro|paywall|hide|locker|patreon';
const PAYWALL = new RegExp(
  `\\[/[\\w-]*(${GUARDING})[\\w-]*\\]|<!-- wp:(jetpack/paywall|premium-content/|pmpro/membership|memberpress/protected|restrict-content)`,
  'i',
);

/** Code is matched too, so that it can be left alone. Two brackets are how a writer shows one. */
const SHORTCODE =
  /<(pre|code)\b[^]*?<\/\1>|<!--[^]*?-->|\[(\[[^[\]]+\])\]|\[([a-z][\w-]*)((?:\s[^[\]]*)?)\/?\](?:([^]*?)\[\/\3\])?/gi;
const VALUE = /([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))/g;
/** A block with no HTML of its own, which WordPress draws afresh for each reader. */
const LIVE_BLOCK = /<!-- wp:([\w/-]+) (\{(?:(?!-->)[^])*\} )?\/-->/g;
const PIECE = /(<(?:pre|script|style)\b[^]*?<\/(?:pre|script|style)>|<!--[^]*?-->|<\/?[a-z][^>]*>)/i;
const BLOCK_TAG =
  /^<\/?(address|blockquote|br|caption|d[dlt]|div|fig\w+|h[1-6r]|li|[ou]l|p|pre|section|t(able|[dhr]|body|foot|head))\b/i;

export function hasPaywall(content: string): boolean {
  return PAYWALL.test(content);
}

/** In the classic editor, a blank line is a paragraph and a single one is a break. */
function withParagraphs(text: string): string {
  return text
    .split(PIECE)
    .map((piece, index, all) => {
      if (index % 2 === 1) return piece;
      const opened = BLOCK_TAG.test(all[index - 1] ?? '') ? piece.trimStart() : piece;
      const closed = BLOCK_TAG.test(all[index + 1] ?? '') ? opened.trimEnd() : opened;
      return closed.replace(/\s+/g, (gap) => [gap, '<br>'][gap.split('\n').length - 1] ?? '<p>');
    })
    .join('');
}

function figure(picture: string, caption: string): string {
  return `<figure>${picture}<figcaption>${caption}</figcaption></figure>`;
}

export function asHtml(content: string, postId: string, library: Library): { html: string; notes: string[] } {
  const notes: string[] = [];

  function gallery(ids: string | undefined): string {
    const pictures = ids
      ? ids.split(',').map((id) => library.pictures.get(id.trim()))
      : [...library.pictures.values()].filter(({ parent }) => parent === postId);
    if (pictures.length === 0 || pictures.includes(undefined))
      notes.push('A gallery’s pictures are not all in the export. Export “All content” to have them.');
    return pictures
      .map((one) =>
        one ? figure(`<img src="${escaped(one.address)}" alt="${escaped(one.alt)}">`, one.caption) : '',
      )
      .join('');
  }

  function shortcode(whole: string, name: string, written: string, inside: string | undefined): string {
    const values = Object.fromEntries(
      [...written.matchAll(VALUE)].map(([, key = '', ...forms]) => [key, forms.join('')]),
    );
    const address = /https?:\/\/[^\s"'<]+/.exec(`${written} ${inside ?? ''}`)?.[0];
    if (name === 'gallery') return gallery(values.ids ?? values.include);
    if (inside && /^(wp_)?caption$/.test(name)) {
      const [, picture = '', caption = ''] = /^(.*?<img[^>]*>(?:\s*<\/a>)?)?(.*)$/s.exec(inside) ?? [];
      return figure(picture, values.caption ?? caption);
    }
    if (inside && /^(source)?code$/.test(name)) return `<pre>${inside.trim().replaceAll('<', '&lt;')}</pre>`;
    if (address && /^(audio|video)$/.test(name)) return `<${name} src="${address}"></${name}>`;
    if (address && /^(embed|youtube|vimeo|soundcloud|tweet)$/.test(name))
      return `<iframe src="${address}"></iframe>`;
    // Such as [sic], or [see below].
    if (inside === undefined && !/[_=]|^\w+-\w+.*\d/.test(name + written)) return whole;
    notes.push(`The shortcode [${name}] needs its plugin, and was left out.`);
    const isPicture = /\.(jpe?g|png|gif|webp)$/i.test(values.src ?? '');
    return (
      (isPicture ? `<img src="${values.src}" alt="${values.alt ?? ''}">` : '') +
      (inside ? `\n\n${expand(inside)}\n\n` : '')
    );
  }

  const expand = (text: string): string =>
    text.replace(
      SHORTCODE,
      (whole, _tag, shown?: string, name?: string, written: string = '', inside?: string) =>
        name ? shortcode(whole, name.toLowerCase(), written, inside) : (shown ?? whole),
    );

  const withPatterns = content.replace(
    /<!-- wp:block \{"ref":(\d+)[^>]*\/-->/g,
    (block, id: string) => library.patterns.get(id) ?? block,
  );
  const live = new Set([...withPatterns.matchAll(LIVE_BLOCK)].map(([, name]) => name));
  if (live.size > 0)
    notes.push(`Blocks that only WordPress can draw were left out: ${[...live].join(', ')}.`);
  const html = expand(withPatterns);
  return { html: content.includes('<!-- wp:') ? html : withParagraphs(html), notes };
}
