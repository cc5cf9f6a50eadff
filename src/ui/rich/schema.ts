import {
  Node,
  textblockTypeInputRule,
  type AnyExtension,
  type Attributes,
  type NodeViewRenderer,
} from '@tiptap/core';
import { TaskItem, TaskList } from '@tiptap/extension-list';
import { Table, TableCell, TableHeader, TableRow } from '@tiptap/extension-table';
import { StarterKit } from '@tiptap/starter-kit';

export type OwnNode = 'picture' | 'callout' | 'video' | 'calculator';

/** Kept in `data-` attributes, so that they survive a copy and a paste, and no picture's address is ever fetched. */
function attributes(...names: string[]): Attributes {
  const kept = (name: string): Attributes[string] => ({
    default: null,
    parseHTML: (element) => element.getAttribute(`data-${name}`),
    renderHTML: (values) => ({ [`data-${name}`]: values[name] as unknown }),
  });
  return Object.fromEntries(names.map((name) => [name, kept(name)]));
}

function ownNode(
  name: OwnNode,
  takes: string[],
  view: NodeViewRenderer | undefined,
  config: Partial<Node['config']> = { atom: true },
): Node {
  return Node.create({
    name,
    // A component's tag must start a line, so it cannot stand in a list or a quotation.
    group: 'component',
    addAttributes: () => attributes(...takes),
    parseHTML: () => [{ tag: `div[data-node=${name}]` }],
    renderHTML: ({ HTMLAttributes }) => [
      'div',
      { ...HTMLAttributes, 'data-node': name },
      ...(config.atom ? [] : [0]),
    ],
    addNodeView: view && (() => view),
    ...config,
  });
}

/** Markdown that the editor has no picture of, such as HTML or a footnote. It is shown and saved as it was written. */
const Kept = Node.create({
  name: 'kept',
  group: 'component',
  content: 'text*',
  marks: '',
  code: true,
  defining: true,
  parseHTML: () => [{ tag: 'pre[data-kept]', preserveWhitespace: 'full', priority: 60 }],
  renderHTML: () => ['pre', { 'data-kept': 'Kept as it was written' }, 0],
});

/** The title is the page's only main heading, so `#` starts one of the second rank. */
const Document = Node.create({
  name: 'doc',
  topNode: true,
  content: '(block | component)+',
  addInputRules() {
    const type = this.editor.schema.nodes.heading;
    return type ? [textblockTypeInputRule({ find: /^#\s$/, type, getAttributes: { level: 2 } })] : [];
  },
});

/** Only what Markdown can say. `views` draw our own nodes, and a test needs none. */
export function extensions(views: Partial<Record<OwnNode, NodeViewRenderer>> = {}): AnyExtension[] {
  return [
    Document,
    StarterKit.configure({
      document: false,
      underline: false,
      heading: { levels: [2, 3, 4] },
      link: { openOnClick: false, defaultProtocol: 'https' },
    }),
    TaskList,
    TaskItem.configure({ nested: true }),
    Table,
    TableRow,
    TableHeader.extend({ content: 'paragraph' }),
    TableCell.extend({ content: 'paragraph' }),
    Kept,
    ownNode('picture', ['src', 'alt', 'title', 'waiting'], views.picture, {
      atom: true,
      group: 'block',
      draggable: true,
    }),
    ownNode('callout', ['title'], views.callout, { content: 'block+', defining: true }),
    ownNode('video', ['url', 'title'], views.video),
    ownNode('calculator', [], views.calculator),
  ];
}
