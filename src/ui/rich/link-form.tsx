import type { Editor } from '@tiptap/core';
import type { ReactNode } from 'react';
import { Button } from '../button.tsx';
import { TextField } from '../form/fields.tsx';
import { Form, refuseFields, Submit, type FormValues } from '../form/form.tsx';
import { focusOnOpening } from '../take-focus.ts';

/** An address as people type one. */
function addressOf(typed: string): string | undefined {
  if (/\s/.test(typed)) return undefined;
  if (/^(https?:\/\/.|mailto:|tel:|\/|#)/i.test(typed)) return typed;
  if (/^[^@/]+@[^@/]+\.\w+$/.test(typed)) return `mailto:${typed}`;
  return /^[^./:]+\.[^:]+$/.test(typed) ? `https://${typed}` : undefined;
}

export function LinkForm({ editor, close }: { editor: Editor; close: () => void }): ReactNode {
  const present = editor.getAttributes('link').href as string | undefined;
  const needsWords = editor.state.selection.empty && !present;

  function link({ address = '', words = '' }: FormValues): Promise<void> {
    const href = addressOf(address.trim());
    refuseFields({
      address:
        !href && 'Give a full address, like https://example.com, or a page of this site, like /pricing',
    });
    close();
    const chain = editor.chain().focus();
    if (needsWords)
      chain
        .insertContent({
          type: 'text',
          text: words.trim() || address.trim(),
          marks: [{ type: 'link', attrs: { href } }],
        })
        .unsetMark('link')
        .run();
    else chain.extendMarkRange('link').setMark('link', { href }).run();
    return Promise.resolve();
  }

  return (
    <Form onSubmit={link}>
      <TextField
        ref={focusOnOpening}
        name="address"
        label="Address"
        inputMode="url"
        autoComplete="off"
        defaultValue={present}
      />
      {needsWords && <TextField name="words" label="Words to show" autoComplete="off" />}
      <Submit pendingLabel="Save the link">Save the link</Submit>
      {present && (
        <Button
          variant="secondary"
          onClick={() => (close(), editor.chain().focus().extendMarkRange('link').unsetLink().run())}
        >
          Remove the link
        </Button>
      )}
    </Form>
  );
}
