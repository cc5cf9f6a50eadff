import type { JSONContent } from '@tiptap/core';
import type { Node as EditorNode, Schema } from '@tiptap/pm/model';
import type { List, PhrasingContent, RootContent, Table } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { splitTags, type Tag } from '#domain/content/tags.ts';

/** One block of a text: what the editor shows, how it was written, and the blank lines after it. */
export interface Block {
  node: EditorNode;
  source: string;
  gap: string;
}

type Marks = NonNullable<JSONContent['marks']>;

const MARKS = { strong: 'bold', emphasis: 'italic', delete: 'strike' };

function notUnderstood(): never {
  throw new RangeError('The editor has no such thing.');
}

function parse(markdown: string): RootContent[] {
  return fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }).children;
}

function inline(nodes: PhrasingContent[], marks: Marks = []): JSONContent[] {
  return nodes.flatMap((node): JSONContent[] => {
    switch (node.type) {
      case 'text':
        return [{ type: 'text', text: node.value.replaceAll('\n', ' '), marks }];
      case 'inlineCode':
        return [{ type: 'text', text: node.value, marks: [...marks, { type: 'code' }] }];
      case 'break':
        return [{ type: 'hardBreak' }];
      case 'strong':
      case 'emphasis':
      case 'delete':
        return inline(node.children, [...marks, { type: MARKS[node.type] }]);
      case 'link':
        return inline(node.children, [
          ...marks,
          { type: 'link', attrs: { href: node.url, title: node.title } },
        ]);
      default:
        return notUnderstood();
    }
  });
}

function list({ ordered, start, children }: List): JSONContent {
  const boxes = children.filter(({ checked }) => typeof checked === 'boolean').length;
  if (boxes > 0 && (ordered || boxes < children.length)) notUnderstood();
  return {
    type: boxes ? 'taskList' : ordered ? 'orderedList' : 'bulletList',
    attrs: { start: start ?? 1 },
    content: children.map((item) => ({
      type: boxes ? 'taskItem' : 'listItem',
      attrs: { checked: item.checked },
      content: item.children.map(block),
    })),
  };
}

function table({ align, children: rows }: Table): JSONContent {
  const columns = align ?? [];
  if (rows.some(({ children }) => children.length > columns.length)) notUnderstood();
  return {
    type: 'table',
    content: rows.map(({ children: cells }, row) => ({
      type: 'tableRow',
      content: columns.map((side, column) => ({
        type: row === 0 ? 'tableHeader' : 'tableCell',
        attrs: { align: side },
        content: [{ type: 'paragraph', content: inline(cells[column]?.children ?? []) }],
      })),
    })),
  };
}

function block(node: RootContent): JSONContent {
  switch (node.type) {
    case 'paragraph': {
      const [only, more] = node.children;
      if (only?.type === 'image' && !more)
        return { type: 'picture', attrs: { src: only.url, alt: only.alt, title: only.title } };
      return { type: 'paragraph', content: inline(node.children) };
    }
    case 'heading':
      return node.depth < 2 || node.depth > 4
        ? notUnderstood()
        : { type: 'heading', attrs: { level: node.depth }, content: inline(node.children) };
    case 'blockquote':
      return { type: 'blockquote', content: node.children.map(block) };
    case 'code':
      return node.meta
        ? notUnderstood()
        : {
            type: 'codeBlock',
            attrs: { language: node.lang },
            content: node.value ? [{ type: 'text', text: node.value }] : [],
          };
    case 'thematicBreak':
      return { type: 'horizontalRule' };
    case 'list':
      return list(node);
    case 'table':
      return table(node);
    default:
      return notUnderstood();
  }
}

function component({ name, values, inside }: Tag): JSONContent {
  const takes = (...names: string[]): boolean =>
    values !== undefined && Object.keys(values).every((key) => names.includes(key));
  if (name === 'Callout' && takes('title'))
    return {
      type: 'callout',
      attrs: values,
      content: inside ? parse(inside).map(block) : [{ type: 'paragraph' }],
    };
  if (name === 'Video' && takes('url', 'title') && !inside) return { type: 'video', attrs: values };
  return name === 'PaybackCalculator' && takes() && !inside ? { type: 'calculator' } : notUnderstood();
}

/** The blocks of a text. Their sources and gaps add up to the whole of it, after any blank lines at its start. */
export function readBlocks(markdown: string, schema: Schema): Block[] {
  const starts: { at: number; read: () => JSONContent }[] = [];
  let offset = 0;
  for (const piece of splitTags(markdown)) {
    if ('name' in piece) starts.push({ at: offset, read: () => component(piece) });
    else
      for (const node of parse(piece.source)) {
        const { offset: start = 0, column = 1 } = node.position?.start ?? {};
        starts.push({ at: offset + start - (column - 1), read: () => block(node) });
      }
    offset += piece.source.length;
  }

  return starts.map(({ at, read }, index) => {
    const whole = markdown.slice(at, starts[index + 1]?.at);
    const source = whole.trimEnd();
    const made = { source, gap: whole.slice(source.length) };
    try {
      // A link or a note whose other half is elsewhere in the text reads here as plain words, which would be saved escaped.
      if (/(?<!\\)(\[\^[^\]]+\]|\]\[[^\]]*\](?!\())/.test(source)) notUnderstood();
      const node = schema.nodeFromJSON(read());
      node.check();
      return { ...made, node };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return { ...made, node: schema.node('kept', null, schema.text(source || whole)) };
    }
  });
}
