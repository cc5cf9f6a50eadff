import { useState, type ReactNode } from 'react';
import { formatMoment } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { changed } from '#lib/api/changed.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { useDraft } from '#lib/use-draft.ts';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { TextArea } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit, type FormValues } from '#ui/form/form.tsx';
import { Paged } from '#ui/paged.tsx';

async function save(id: string, noteId: string, text: string): Promise<void> {
  await api('PUT /api/admin/clients/{id}/notes/{noteId}', { params: { id, noteId }, body: { text } });
  await changed('notes');
}

export default function Notes({ id }: { id: string }): ReactNode {
  const notes = usePages(['notes', id], (cursor) =>
    api('GET /api/admin/clients/{id}/notes', { params: { id }, query: { cursor } }),
  );
  const [noteId, setNoteId] = useState(() => crypto.randomUUID());
  return (
    <Card title="Private notes" aside="Only you can read these">
      <NewNote
        key={noteId}
        id={id}
        onSave={(text) => save(id, noteId, text)}
        onSaved={() => setNoteId(crypto.randomUUID())}
      />
      <Paged query={notes} empty={null}>
        {(rows) =>
          rows.map((note) => (
            <div key={note.id} className="border-t pt-2">
              <div className="flex items-center">
                <p className="flex-1 text-sm text-muted">{formatMoment(note.at)}</p>
                <ConfirmButton
                  label="Edit"
                  title="Edit the note"
                  confirm="Save note"
                  variant="quiet"
                  onConfirm={({ text = '' }) => save(id, note.id, text)}
                >
                  <TextArea name="text" label="Note" hint="Empty it to delete it." defaultValue={note.text} />
                </ConfirmButton>
              </div>
              <p className="max-w-prose wrap-anywhere whitespace-pre-wrap">{note.text}</p>
            </div>
          ))
        }
      </Paged>
    </Card>
  );
}

function NewNote({
  id,
  onSave,
  onSaved,
}: {
  id: string;
  onSave: (text: string) => Promise<void>;
  onSaved: () => void;
}): ReactNode {
  const draft = useDraft(`note.${id}`, '');

  async function submit({ text = '' }: FormValues): Promise<void> {
    refuseFields({ text: !text.trim() && 'Please write a note' });
    await onSave(text);
    draft.forget();
    onSaved();
  }

  return (
    <Form onSubmit={submit} className="mb-5">
      <TextArea name="text" label="New note" rows={3} {...draft.field} />
      <Submit pendingLabel="Saving..." size="regular" className="justify-self-start">
        Add note
      </Submit>
    </Form>
  );
}
