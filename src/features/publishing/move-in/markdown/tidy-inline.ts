import type { Delete, Emphasis, Link, PhrasingContent, Strong } from 'mdast';

export interface Addresses {
  /** Where a link now leads, if anywhere. */
  link: (written: string) => string | undefined;
  picture: (written: string) => string | undefined;
}

type Mark = Delete | Emphasis | Strong;

const isMark = (node: PhrasingContent): node is Mark => ['delete', 'emphasis', 'strong'].includes(node.type);

/** A picture, or one that is a link. */
export function isPicture(node: PhrasingContent): boolean {
  return node.type === 'image' || (node.type === 'link' && node.children[0]?.type === 'image');
}

/** Cuts a line at each node that `isCut` picks, which then stands alone. */
export function cutAt(
  nodes: PhrasingContent[],
  isCut: (node: PhrasingContent, index: number) => boolean,
): PhrasingContent[][] {
  const runs: PhrasingContent[][] = [[]];
  for (const [index, node] of nodes.entries())
    if (isCut(node, index)) runs.push([node], []);
    else runs.at(-1)?.push(node);
  return runs.filter((run) => run.length > 0);
}

/** The nodes without the spaces and breaks at their ends, and whether each end had any. */
export function trimmed(nodes: PhrasingContent[]): {
  inner: PhrasingContent[];
  before: boolean;
  after: boolean;
} {
  const hasWords = (node: PhrasingContent): boolean =>
    node.type !== 'break' && (node.type !== 'text' || node.value.trim() !== '');
  const [first, last] = [nodes.findIndex(hasWords), nodes.findLastIndex(hasWords)];
  const inner = nodes.slice(Math.max(0, first), last + 1).map((node) => ({ ...node }));
  const [start, end] = [inner[0], inner.at(-1)];
  const before = first !== 0 || (start?.type === 'text' && /^\s/.test(start.value));
  const after = last < nodes.length - 1 || (end?.type === 'text' && /\s$/.test(end.value));
  if (start?.type === 'text') start.value = start.value.trimStart();
  if (end?.type === 'text') end.value = end.value.trimEnd();
  return { inner, before: before && nodes.length > 0, after: after && inner.length > 0 };
}

/** Markdown's marks cannot begin or end with a space, and read badly round a break or a picture. */
function wrapped(wrapper: Link | Mark, children: PhrasingContent[]): PhrasingContent[] {
  const isApart = (node: PhrasingContent): boolean => node.type === 'break' || isPicture(node);
  const space = (isThere: boolean): PhrasingContent[] => (isThere ? [{ type: 'text', value: ' ' }] : []);
  return cutAt(children, isApart).flatMap((run) => {
    if (run.some(isApart)) return run;
    const { inner, before, after } = trimmed(run);
    return [
      ...space(before),
      ...(inner.length > 0 ? [{ ...wrapper, children: inner }] : []),
      ...space(after),
    ];
  });
}

function link(node: Link, addresses: Addresses, within: string[]): PhrasingContent[] {
  const children = tidyInline(node.children, addresses, [...within, 'link']);
  const { inner } = trimmed(children);
  const isOfPicture = inner.length > 0 && inner.every(isPicture);
  // A picture mostly links to a larger copy of itself, or to a page that holds only that.
  if (
    within.includes('link') ||
    (isOfPicture && /\.(jpe?g|png|gif|webp|avif|heic)\b|attachment/i.test(node.url))
  )
    return children;
  const url = addresses.link(node.url);
  if (!url) return children;
  return isOfPicture
    ? inner.map((picture) => ({ type: 'link', url, children: [picture] }))
    : wrapped({ type: 'link', url, children: [] }, children);
}

function joined(nodes: PhrasingContent[]): PhrasingContent[] {
  const result: PhrasingContent[] = [];
  for (const node of nodes) {
    const last = result.at(-1);
    if (last?.type === 'text' && node.type === 'text')
      last.value = (last.value + node.value).replace(/ {2,}/g, ' ');
    else if (last?.type === 'inlineCode' && node.type === 'inlineCode') last.value += node.value;
    else if (last && isMark(last) && isMark(node) && last.type === node.type)
      last.children = joined([...last.children, ...node.children]);
    else result.push({ ...node });
  }
  return result;
}

/** Only what is named here comes through, so no HTML does. `within` are the marks that are already open. */
export function tidyInline(
  nodes: PhrasingContent[],
  addresses: Addresses,
  within: string[] = [],
): PhrasingContent[] {
  const tidied = nodes.flatMap((node): PhrasingContent[] => {
    if (isMark(node)) {
      const children = tidyInline(node.children, addresses, [...within, node.type]);
      return within.includes(node.type) ? children : wrapped({ type: node.type, children: [] }, children);
    }
    switch (node.type) {
      case 'text':
        return [{ type: 'text', value: node.value.replace(/[\s\p{Cc}]+/gu, ' ') }];
      case 'inlineCode':
        return node.value.trim() ? [{ type: 'inlineCode', value: node.value.replace(/\s+/g, ' ') }] : [];
      case 'break':
        return [{ type: 'break' }];
      case 'link':
        return link(node, addresses, within);
      case 'image': {
        const url = addresses.picture(node.url);
        return url ? [{ type: 'image', url, alt: node.alt }] : [];
      }
      default:
        // A block where HTML allows one and Markdown does not.
        return 'children' in node ? tidyInline([...node.children, { type: 'break' }], addresses, within) : [];
    }
  });
  return joined(tidied);
}
