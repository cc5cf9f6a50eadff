import type { Element, Root } from 'hast';
import { toMdast, type State } from 'hast-util-to-mdast';
import type { Heading, Nodes, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { writeTag } from '#domain/content/tags.ts';
import { videoPlayer } from '#domain/site/video.ts';
import { cutAt, isPicture, tidyInline, trimmed, type Addresses } from './tidy-inline.ts';

/** A caption is a paragraph in italics, with this as its `data`. */
export const CAPTION = {};

function figcaption(state: State, found: Element): Paragraph {
  const children = state.all(found) as PhrasingContent[];
  return { type: 'paragraph', data: CAPTION, children: [{ type: 'emphasis', children }] };
}

/** A picture is a paragraph of its own, as the editor has it, and two breaks in a row start another. */
function lines(nodes: PhrasingContent[]): PhrasingContent[][] {
  const isBreak = (index: number): boolean => nodes[index]?.type === 'break';
  const isBlank = (index: number): boolean => nodes[index]?.type === 'text' && !toString(nodes[index]).trim();
  const isSecondBreak = (index: number): boolean =>
    isBreak(index) && (isBreak(index - 1) || (isBlank(index - 1) && isBreak(index - 2)));
  return cutAt(nodes, (node, index) => isPicture(node) || isSecondBreak(index))
    .map((run) =>
      cutAt(run, ({ type }) => type === 'break').flatMap((line) =>
        line[0]?.type === 'break' ? line : trimmed(line).inner,
      ),
    )
    .map((run) => trimmed(run).inner)
    .filter((run) => run.length > 0);
}

const onOneLine = (nodes: PhrasingContent[]): PhrasingContent[] =>
  trimmed(nodes.map((node) => (node.type === 'break' ? { type: 'text', value: ' ' } : node))).inner;

/** Plain HTML as the blocks that the editor knows. The only HTML among them is a `<Video>` of our own writing. */
export function toBlocks(html: Root, addresses: Addresses, note: (loss: string) => void): RootContent[] {
  const outline: number[] = [];

  /** The title is the first level, and none may be skipped. */
  function depthFor(written: number): Heading['depth'] {
    while ((outline.at(-1) ?? 0) >= written) outline.pop();
    return Math.min(outline.push(written) + 1, 4) as Heading['depth'];
  }

  function paragraph(children: PhrasingContent[], isTop: boolean): RootContent {
    const [only, more] = children;
    const address = only?.type === 'text' && !more && /^https?:\/\/\S+$/.test(only.value) && only.value;
    if (!address) return { type: 'paragraph', children };
    if (isTop && videoPlayer.safeParse(address).success)
      return { type: 'html', value: writeTag('Video', { url: address }) };
    note(`An embed became a link: ${address}`);
    const value = `See it on ${URL.parse(address)?.hostname.replace(/^www\./, '') ?? address}`;
    return {
      type: 'paragraph',
      children: tidyInline([{ type: 'link', url: address, children: [{ type: 'text', value }] }], addresses),
    };
  }

  function block(node: Nodes, isTop = false): RootContent[] {
    const inside = (): never[] =>
      ('children' in node
        ? node.children.flatMap((child) => block(child, node.type === 'root'))
        : []) as never[];
    switch (node.type) {
      case 'root':
        return inside().filter(
          ({ type }: Nodes, index, all: Nodes[]) => type !== 'thematicBreak' || all[index - 1]?.type !== type,
        );
      case 'paragraph': {
        const children = tidyInline(node.children, addresses);
        if (node.data !== CAPTION) return lines(children).map((line) => paragraph(line, isTop));
        const words = tidyInline(
          [{ type: 'emphasis', children: onOneLine(children.filter((one) => !isPicture(one))) }],
          addresses,
        );
        return words.length > 0 ? [{ type: 'paragraph', data: CAPTION, children: words }] : [];
      }
      case 'heading': {
        const all = tidyInline(node.children, addresses);
        const children = onOneLine(all.filter((one) => !isPicture(one)));
        const pictures = all.filter(isPicture).map((picture) => paragraph([picture], isTop));
        return children.length > 0
          ? [...pictures, { type: 'heading', depth: depthFor(node.depth), children }]
          : pictures;
      }
      case 'tableCell':
        return [{ type: 'tableCell', children: onOneLine(tidyInline(node.children, addresses)) }];
      case 'code':
        return node.value.trim()
          ? [{ type: 'code', lang: /^[\w+#-]+$/.exec(node.lang ?? '')?.[0], value: node.value }]
          : [];
      case 'thematicBreak':
        return [{ type: 'thematicBreak' }];
      case 'blockquote':
      case 'list':
      case 'listItem':
      case 'table':
      case 'tableRow': {
        const children = inside();
        return children.length > 0 ? [{ ...node, position: undefined, children }] : [];
      }
      default:
        return [];
    }
  }

  return block(
    toMdast(html, { document: true, handlers: { figcaption }, nodeHandlers: { comment: () => undefined } }),
  );
}
