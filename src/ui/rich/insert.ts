import type { Editor, JSONContent } from '@tiptap/core';
import { toast } from '../toasts.tsx';
import type { PictureStore } from './picture-store.ts';

/** Finds the picture that holds a ticket, and gives it its address or, without one, takes it out. */
function settle(editor: Editor, ticket: string, src?: string): void {
  if (editor.isDestroyed) return;
  const { tr } = editor.state;
  editor.state.doc.descendants((node, at) => {
    if (node.attrs.waiting !== ticket) return;
    const place = tr.mapping.map(at);
    if (src) tr.setNodeAttribute(place, 'src', src).setNodeAttribute(place, 'waiting', null);
    else tr.delete(place, place + node.nodeSize);
  });
  editor.view.dispatch(tr.setMeta('addToHistory', false));
}

/** Starts sending a picture, and gives the ticket for the node that waits for it. */
export function holdPicture(editor: Editor, store: PictureStore, picture: Blob): string {
  const ticket = crypto.randomUUID();
  store
    .add(picture, (src) => settle(editor, ticket, src))
    .catch(({ message }: Error) => {
      // The node is placed only after this function has returned.
      setTimeout(() => settle(editor, ticket));
      toast('error', 'The picture was not added', message);
    });
  return ticket;
}

/** Puts blocks after the one that the caret is in, or in place of an empty one. `asks` is a field of theirs to go to. */
export function insertBlocks(
  editor: Editor,
  content: JSONContent | JSONContent[],
  asks?: string,
  at?: number,
): void {
  const $place = at === undefined ? editor.state.selection.$to : editor.state.doc.resolve(at);
  const isEmpty = $place.depth === 1 && $place.parent.content.size === 0;
  const end = $place.depth > 0 ? $place.after(1) : $place.pos;
  const from = isEmpty ? $place.before(1) : end;
  editor.commands.insertContentAt({ from, to: end }, content);
  if (!asks) return;
  // React draws a node's fields a moment after the node.
  requestAnimationFrame(() =>
    (editor.view.nodeDOM(from) as HTMLElement | null)
      ?.querySelector<HTMLElement>(`input[name=${asks}]`)
      ?.focus(),
  );
}

export function insertPictures(editor: Editor, store: PictureStore, pictures: File[], at?: number): void {
  const nodes = pictures.map((picture) => ({
    type: 'picture',
    attrs: { waiting: holdPicture(editor, store, picture) },
  }));
  insertBlocks(editor, nodes, 'alt', at);
}
