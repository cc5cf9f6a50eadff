import type { Image, Nodes, RootContent } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { toString } from 'mdast-util-to-string';
import { CAPTION } from './to-blocks.ts';

export function pictureIn(node: Nodes | undefined): Image | undefined {
  if (node?.type === 'image') return node;
  return node?.type === 'paragraph' || node?.type === 'link' ? pictureIn(node.children[0]) : undefined;
}

export function captionIn(node: Nodes | undefined): string | undefined {
  return node?.data === CAPTION ? toString(node) : undefined;
}

/** Every picture among these blocks, with its caption. */
export function picturesAmong(blocks: Nodes[]): { picture: Image; caption: string | undefined }[] {
  return blocks.flatMap((block, index) => {
    const picture = pictureIn(block);
    if (picture) return { picture, caption: captionIn(blocks[index + 1]) };
    return 'children' in block ? picturesAmong(block.children) : [];
  });
}

/** A picture that could not be copied goes, with its caption and anything that held only it. */
function withCopies<Node extends Nodes>(nodes: Node[], copies: Map<string, string>): Node[] {
  const isLost = (node: Nodes | undefined): boolean => {
    const picture = pictureIn(node);
    return picture !== undefined && !copies.has(picture.url);
  };
  return nodes.flatMap((node, index) => {
    if (isLost(node) || (captionIn(node) && isLost(nodes[index - 1]))) return [];
    if (node.type === 'image') return { ...node, url: copies.get(node.url) };
    if (!('children' in node) || node.children.length === 0) return node;
    const children = withCopies<Nodes>(node.children, copies);
    return children.length > 0 ? { ...node, children } : [];
  });
}

/** `copies` names the copy of each picture, by its old address. */
export function writeMarkdown(blocks: RootContent[], copies: Map<string, string>): string {
  return toMarkdown(
    { type: 'root', children: withCopies(blocks, copies) },
    { bullet: '-', rule: '-', extensions: [gfmToMarkdown()] },
  );
}
