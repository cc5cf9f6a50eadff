import type { ChainedCommands, Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import {
  Bold,
  Calculator,
  Heading2,
  Heading3,
  Image,
  Italic,
  Link,
  List,
  ListChecks,
  ListOrdered,
  Minus,
  Quote,
  Redo2,
  StickyNote,
  Table,
  Undo2,
  Video,
  type LucideIcon,
} from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Button } from '../button.tsx';
import { insertBlocks } from './insert.ts';

interface Props {
  editor: Editor;
  kind: string;
  onLink: () => void;
  /** Left out where there can be no pictures. */
  onPicture?: () => void;
}

interface Tool {
  label: string;
  Icon: LucideIcon;
  /** The mark or the node that it turns on and off. */
  is?: [name: string, attributes?: object];
  run: (chain: ChainedCommands) => unknown;
}

/** By kind of text. An agreement is words alone. */
const LEFT_OUT: Record<string, string[] | undefined> = {
  agreement: ['Picture', 'Table', 'Callout', 'Video', 'Dividing line'],
  email: ['Callout', 'Video'],
};

function toolsFor({ editor, kind, onLink, onPicture }: Props): Tool[] {
  const isPdf = kind === 'guide' || kind === 'download';
  const tools: (Tool | false | undefined)[] = [
    {
      label: 'Heading',
      Icon: Heading2,
      is: ['heading', { level: 2 }],
      run: (chain) => chain.toggleHeading({ level: 2 }),
    },
    {
      label: 'Subheading',
      Icon: Heading3,
      is: ['heading', { level: 3 }],
      run: (chain) => chain.toggleHeading({ level: 3 }),
    },
    { label: 'Bold', Icon: Bold, is: ['bold'], run: (chain) => chain.toggleBold() },
    { label: 'Italic', Icon: Italic, is: ['italic'], run: (chain) => chain.toggleItalic() },
    { label: 'Link', Icon: Link, is: ['link'], run: onLink },
    { label: 'Bulleted list', Icon: List, is: ['bulletList'], run: (chain) => chain.toggleBulletList() },
    {
      label: 'Numbered list',
      Icon: ListOrdered,
      is: ['orderedList'],
      run: (chain) => chain.toggleOrderedList(),
    },
    isPdf && {
      label: 'Checklist',
      Icon: ListChecks,
      is: ['taskList'],
      run: (chain) => chain.toggleTaskList(),
    },
    { label: 'Quotation', Icon: Quote, is: ['blockquote'], run: (chain) => chain.toggleBlockquote() },
    onPicture && { label: 'Picture', Icon: Image, run: onPicture },
    {
      label: 'Table',
      Icon: Table,
      run: (chain) => !editor.isActive('table') && chain.insertTable({ rows: 3, cols: 2 }),
    },
    {
      label: 'Callout',
      Icon: StickyNote,
      run: () => insertBlocks(editor, { type: 'callout', content: [{ type: 'paragraph' }] }, 'title'),
    },
    { label: 'Video', Icon: Video, run: () => insertBlocks(editor, { type: 'video' }, 'url') },
    kind === 'article' && {
      label: 'Payback calculator',
      Icon: Calculator,
      run: () => insertBlocks(editor, { type: 'calculator' }),
    },
    {
      label: isPdf ? 'Lines to write on' : 'Dividing line',
      Icon: Minus,
      run: (chain) => chain.setHorizontalRule(),
    },
    { label: 'Undo', Icon: Undo2, run: (chain) => chain.undo() },
    { label: 'Redo', Icon: Redo2, run: (chain) => chain.redo() },
  ];
  const all = tools.filter((tool) => Boolean(tool)) as Tool[];
  return all.filter(({ label }) => !LEFT_OUT[kind]?.includes(label));
}

const TABLE_TOOLS = {
  'Add a row': 'addRowAfter',
  'Add a column': 'addColumnAfter',
  'Delete the row': 'deleteRow',
  'Delete the column': 'deleteColumn',
  'Delete the table': 'deleteTable',
} as const;

/** A press must not take the selection from the text. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

export function Toolbar(props: Props): ReactNode {
  const { editor } = props;
  const tools = toolsFor(props);
  const { pressed, isInTable } = useEditorState({
    editor,
    selector: () => ({
      pressed: tools.map(({ is }) => is && editor.isActive(...is)),
      isInTable: editor.isActive('table'),
    }),
  });

  function press({ run }: Tool): void {
    const chain = editor.chain().focus();
    if (run(chain) === chain) chain.run();
  }
  return (
    <div
      className={`sticky z-[5] rounded-t-card border-b bg-surface px-1.5 py-1 ${props.kind === 'email' ? 'top-0' : 'top-16'}`}
    >
      <div role="toolbar" aria-label="Formatting" className="flex flex-wrap">
        {tools.map((tool, index) => (
          <button
            key={tool.label}
            type="button"
            title={tool.label}
            aria-label={tool.label}
            aria-pressed={pressed[index]}
            onMouseDown={keepFocus}
            onClick={() => press(tool)}
            className="grid h-10 w-9.5 place-items-center rounded-control hover:bg-wash aria-pressed:bg-ink aria-pressed:text-paper xl:w-9"
          >
            <tool.Icon size={18} />
          </button>
        ))}
      </div>
      {isInTable && (
        <div role="toolbar" aria-label="Table" className="flex flex-wrap">
          {Object.entries(TABLE_TOOLS).map(([label, command]) => (
            <Button
              key={label}
              variant="quiet"
              size="chip"
              onMouseDown={keepFocus}
              onClick={() => editor.chain().focus()[command]().run()}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
