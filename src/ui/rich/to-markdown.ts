import type { Mark, Node as EditorNode } from '@tiptap/pm/model';
import { TableMap } from '@tiptap/pm/tables';
import type { AlignType, BlockContent, Heading, PhrasingContent, Table } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { writeTag } from '#domain/content/tags.ts';
import type { Block } from './from-markdown.ts';

interface Run {
  text: string;
  marks: readonly Mark[];
}

const WRAPPERS = { bold: 'strong', italic: 'emphasis', strike: 'delete' } as const;
const BREAK = '\n';

const textsOf = (node: EditorNode): Record<string, string | undefined> =>
  Object.fromEntries(
    Object.entries<string | null>(node.attrs).map(([name, value]) => [name, value ?? undefined]),
  );

/** How many runs from the start have this mark. */
function reach(runs: Run[], mark: Mark): number {
  const end = runs.findIndex(({ marks }) => !mark.isInSet(marks));
  return end < 0 ? runs.length : end;
}

/** Markdown's emphasis cannot start or end on a space, so any there is moved outside it. */
function wrapped(mark: Mark, runs: Run[]): PhrasingContent[] {
  const whole = runs.map(({ text }) => text).join('');
  const [start, end] = [whole.length - whole.trimStart().length, whole.trimEnd().length];
  if (end === 0) return phrases([{ text: whole, marks: [] }]);
  let at = 0;
  const inside = runs.map(({ text, marks }) => ({
    text: text.slice(Math.max(0, start - at), Math.max(0, end - (at += text.length) + text.length)),
    marks: mark.removeFromSet(marks),
  }));
  const children = phrases(inside);
  const { href, title } = mark.attrs as { href: string; title?: string };
  const node: PhrasingContent =
    mark.type.name === 'link'
      ? { type: 'link', url: href, title, children }
      : { type: WRAPPERS[mark.type.name as 'bold'], children };
  return [
    ...phrases([{ text: whole.slice(0, start), marks: [] }]),
    node,
    ...phrases([{ text: whole.slice(end), marks: [] }]),
  ];
}

function phrases(all: Run[]): PhrasingContent[] {
  const runs = all.filter(({ text }) => text);
  const made: PhrasingContent[] = [];
  for (let first = runs[0]; first; first = runs[0]) {
    const [mark] = first.marks
      .filter(({ type }) => type.name !== 'code')
      .sort((a, b) => reach(runs, b) - reach(runs, a));
    if (mark) made.push(...wrapped(mark, runs.splice(0, reach(runs, mark))));
    else {
      runs.shift();
      const lines = first.text
        .split(BREAK)
        .map((value): PhrasingContent => ({ type: first.marks[0] ? 'inlineCode' : 'text', value }));
      made.push(
        ...lines.flatMap((line, index): PhrasingContent[] =>
          index > 0 ? [{ type: 'break' }, line] : [line],
        ),
      );
    }
  }
  return made.filter((node) => !('value' in node) || node.value);
}

function inline(node: EditorNode): PhrasingContent[] {
  const runs = node.children.map(({ text = BREAK, marks }) => ({
    text: text.replaceAll('\u00A0', ' '),
    marks,
  }));
  // A space at either end of a line would be written as a code.
  const made = phrases(runs);
  const isEdge = (index: number): boolean => (made[index]?.type ?? 'break') === 'break';
  const isBlank = (one: PhrasingContent | undefined): boolean =>
    one?.type === 'break' || (one?.type === 'text' && !one.value.trim());
  while (isBlank(made.at(-1))) made.pop();
  while (isBlank(made[0])) made.shift();
  return made.map((one, index) => {
    if (one.type !== 'text') return one;
    const value = isEdge(index - 1) ? one.value.trimStart() : one.value;
    return { ...one, value: isEdge(index + 1) ? value.trimEnd() : value };
  });
}

/** Markdown has no merged cells, so one's words go in the first place that it covers. */
function table(node: EditorNode): Table {
  const { width, height, map } = TableMap.get(node);
  const cellAt = (place: number): EditorNode | null =>
    map.indexOf(map[place] ?? -1) === place ? node.nodeAt(map[place] ?? 0) : null;
  const words = (cell: EditorNode | null): PhrasingContent[] =>
    cell?.firstChild ? inline(cell.firstChild) : [];
  return {
    type: 'table',
    align: Array.from(
      { length: width },
      (_, column) => (cellAt(column)?.attrs.align as AlignType | undefined) ?? null,
    ),
    children: Array.from({ length: height }, (_, row) => ({
      type: 'tableRow',
      children: Array.from({ length: width }, (_, column) => ({
        type: 'tableCell',
        children: words(cellAt(row * width + column)),
      })),
    })),
  };
}

function blocks(parent: EditorNode): BlockContent[] {
  return parent.children.flatMap((node) => block(node) ?? []);
}

/** Nothing, for what is empty. */
function block(node: EditorNode): BlockContent | undefined {
  const { attrs, type } = node;
  const { src, alt, title, language } = textsOf(node);
  if (type.name === 'picture')
    return src
      ? { type: 'paragraph', children: [{ type: 'image', url: src, alt: alt?.trim(), title }] }
      : undefined;
  if (type.name === 'horizontalRule') return { type: 'thematicBreak' };
  if (type.name === 'table') return table(node);
  if (type.name === 'codeBlock') return { type: 'code', lang: language, value: node.textContent };
  if (node.isTextblock) {
    const children = inline(node);
    if (children.length === 0) return undefined;
    return type.name === 'heading'
      ? { type: 'heading', depth: attrs.level as Heading['depth'], children }
      : { type: 'paragraph', children };
  }
  if (type.name === 'blockquote') return blocks(node)[0] && { type: 'blockquote', children: blocks(node) };
  const items = node.children
    .map((item) => ({
      type: 'listItem' as const,
      checked: item.attrs.checked as boolean | undefined,
      children: blocks(item),
    }))
    .filter(({ children }) => children.length > 0)
    .map((item) => ({ ...item, spread: item.children.slice(1).some((child) => child.type !== 'list') }));
  return (
    items[0] && {
      type: 'list',
      ordered: type.name === 'orderedList',
      start: attrs.start as number | undefined,
      spread: items.some(({ spread }) => spread),
      children: items,
    }
  );
}

function write(children: BlockContent[]): string {
  return toMarkdown(
    { type: 'root', children },
    { bullet: '-', rule: '-', extensions: [gfmToMarkdown()] },
  ).trimEnd();
}

function writeNode(node: EditorNode): string {
  switch (node.type.name) {
    case 'kept':
      return node.textContent.trimEnd();
    case 'callout':
      return writeTag('Callout', textsOf(node), write(blocks(node)));
    case 'video':
      return writeTag('Video', textsOf(node));
    case 'calculator':
      return writeTag('PaybackCalculator', {});
    default:
      return write([block(node) ?? []].flat());
  }
}

/** The editor keeps the nodes that a keystroke leaves alone, so each is written once. */
const written = new WeakMap<EditorNode, string>();

function markdownOf(node: EditorNode): string {
  const markdown = written.get(node) ?? writeNode(node);
  written.set(node, markdown);
  return markdown;
}

/** A block that says what one of `originals` said is saved exactly as that was written, so an edit changes only its own lines. */
export function writeBlocks(document: EditorNode, originals: Block[]): string {
  const unused = Map.groupBy(originals.keys(), (index) => markdownOf((originals[index] as Block).node));
  const kept = document.children
    .map(markdownOf)
    .filter((markdown) => markdown || unused.has(''))
    .map((markdown) => ({ markdown, place: unused.get(markdown)?.shift() }));
  return kept
    .filter(({ markdown, place }) => markdown || place !== undefined)
    .map(({ markdown, place = NaN }, index, all) => {
      const { source = markdown, gap = '' } = originals[place] ?? {};
      const next = all[index + 1];
      const isAsItWas = (next ? next.place : originals.length) === place + 1;
      return source + (isAsItWas ? gap : next ? '\n\n' : '\n');
    })
    .join('');
}
