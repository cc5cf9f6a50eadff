import './rich-text.css';
import { Editor, type EditorOptions } from '@tiptap/core';
import { Placeholder } from '@tiptap/extensions';
import { EditorContent } from '@tiptap/react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { plural } from '#domain/text/counts.ts';
import { Dialog } from '../dialog.tsx';
import { toast } from '../toasts.tsx';
import { readBlocks, type Block } from './from-markdown.ts';
import { holdPicture, insertPictures } from './insert.ts';
import { LinkForm } from './link-form.tsx';
import { VIEWS } from './node-views.tsx';
import { tidyPasted } from './paste.ts';
import { PictureStoreContext, type PictureStore } from './picture-store.ts';
import { extensions } from './schema.ts';
import { writeBlocks } from './to-markdown.ts';
import { Toolbar } from './toolbar.tsx';

interface Props {
  kind: string;
  /** Left out where there can be no pictures. */
  pictures?: PictureStore;
  markdown: string;
  /** While it is hidden, it does not follow what is typed in the source. */
  isShown: boolean;
  onChange: (markdown: string) => void;
}

function createEditor(label: string, pictures: PictureStore | undefined): Editor {
  function takeFiles(files: FileList | undefined, at?: number): boolean {
    if (!files?.length) return false;
    if (pictures) insertPictures(editor, pictures, [...files], at);
    else toast('error', 'This page cannot have pictures');
    return true;
  }

  const editorProps: EditorOptions['editorProps'] = {
    attributes: { role: 'textbox', 'aria-label': label, 'aria-multiline': 'true', class: 'prose rich-text' },
    // Word also offers a picture of whatever was copied, so text comes first.
    handlePaste: (_view, { clipboardData }) =>
      !(clipboardData?.getData('text/html') && clipboardData.getData('text/plain').trim()) &&
      takeFiles(clipboardData?.files),
    handleDrop: (view, { dataTransfer, clientX: left, clientY: top }, _slice, isMove) =>
      !isMove && takeFiles(dataTransfer?.files, view.posAtCoords({ left, top })?.pos),
    transformPastedHTML(pasted) {
      const { html, lost } = tidyPasted(pasted, (picture) =>
        pictures ? holdPicture(editor, pictures, picture) : undefined,
      );
      if (lost > 0 && html.replace(/<[^>]*>/g, '').trim())
        toast(
          'info',
          `${plural(lost, 'picture')} did not come with the text`,
          'Copy each one by itself, and paste it here.',
        );
      return html;
    },
  };
  const editor = new Editor({
    extensions: [
      ...extensions(VIEWS),
      Placeholder.configure({ placeholder: 'Write here, or paste from Word or Google Docs.' }),
    ],
    injectCSS: false,
    editorProps,
  });
  return editor;
}

export default function RichText({ kind, pictures, markdown, isShown, onChange }: Props): ReactNode {
  const isEmail = kind === 'email';
  const [editor] = useState(() => createEditor(isEmail ? 'Message' : 'Text', pictures));
  const [isLinking, setLinking] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);
  /** The Markdown that the editor stands for, and the blocks that it was opened with. */
  const shown = useRef<{ markdown?: string; originals: Block[] }>({ originals: [] });

  const save = useEffectEvent(() => {
    const written = writeBlocks(editor.state.doc, shown.current.originals);
    if (written === shown.current.markdown) return;
    shown.current.markdown = written;
    onChange(written);
  });
  useEffect(() => {
    const onUpdate = (): void => save();
    editor.on('update', onUpdate);
    return () => editor.off('update', onUpdate).destroy();
  }, [editor]);

  useEffect(() => {
    if (!isShown || markdown === shown.current.markdown) return;
    const originals = readBlocks(markdown, editor.schema);
    // Something that has just been begun is ready to be typed in.
    if (shown.current.markdown === undefined && markdown === '' && !isEmail) editor.commands.focus();
    shown.current = { markdown, originals };
    const content = originals.map(({ node }) => node.toJSON() as object);
    // Outside React's own turn, which the nodes' views need for themselves.
    queueMicrotask(() =>
      editor
        .chain()
        .setMeta('addToHistory', false)
        .setContent(content[0] ? { type: 'doc', content } : '', { emitUpdate: false })
        .setTextSelection(0)
        .run(),
    );
  }, [editor, isEmail, isShown, markdown]);

  return (
    <div
      className="min-w-0 rounded-card border border-edge bg-surface"
      onKeyDown={(event) => {
        if (event.key !== 'k' || !(event.metaKey || event.ctrlKey) || !editor.isFocused) return;
        // Elsewhere in the console, these keys open the search.
        event.preventDefault();
        event.stopPropagation();
        setLinking(true);
      }}
    >
      <Toolbar
        editor={editor}
        kind={kind}
        onLink={() => setLinking(true)}
        onPicture={pictures ? () => chooser.current?.click() : undefined}
      />
      <PictureStoreContext value={pictures}>
        <EditorContent editor={editor} />
      </PictureStoreContext>
      <input
        ref={chooser}
        type="file"
        accept="image/*"
        multiple
        hidden
        onChange={({ target }) => (
          pictures && insertPictures(editor, pictures, [...(target.files ?? [])]),
          (target.value = '')
        )}
      />
      {createPortal(
        // The editor may be in a form, which can neither hold another nor should hear of it.
        <div onSubmit={(event) => event.stopPropagation()}>
          {' '}
          <Dialog title="Link" open={isLinking} onClose={() => setLinking(false)}>
            {isLinking && <LinkForm editor={editor} close={() => setLinking(false)} />}
          </Dialog>
        </div>,
        document.body,
      )}
    </div>
  );
}
