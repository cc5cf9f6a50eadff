import type { ReactNode } from 'react';
import { formatDate, formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Few } from '#ui/few.tsx';
import { TextArea } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { Loaded } from '#ui/states.tsx';

type Memory = Reply<'GET /api/assistant/kept'>['memories'][number];

interface RowProps {
  text: string;
  note: string;
  what: string;
  remove: () => Promise<unknown>;
  children?: ReactNode;
}

function Row({ text, note, what, remove, children }: RowProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center justify-end gap-x-1 py-2">
      <p className="min-w-48 flex-1 wrap-anywhere">
        {text} <span className="block text-sm text-muted">{note}</span>
      </p>
      <div className="-mr-3 flex">
        {children}
        <ConfirmButton variant="quiet" label="Delete" title={`Delete this ${what}?`} onConfirm={remove}>
          <p className="wrap-anywhere text-muted">{text}</p>
        </ConfirmButton>
      </div>
    </li>
  );
}

function MemoryRow({ id, text, at, isWithheld }: Memory): ReactNode {
  const params = { id };
  const save = (words: string | undefined): Promise<unknown> =>
    api('PATCH /api/assistant/memories/{id}', { params, body: { text: words, was: { text } } });
  return (
    <Row
      text={text}
      note={`${formatDay(at)}${isWithheld ? ' · Withheld from the model, with the records that it came from' : ''}`}
      what="memory"
      remove={() => api('DELETE /api/assistant/memories/{id}', { params })}
    >
      <DialogButton variant="quiet" label="Edit" title="Edit this memory">
        {(close) => (
          <Form onSubmit={(values) => save(values.text).then(close)}>
            <TextArea name="text" label="Memory" rows={3} defaultValue={text} />
            <Submit pendingLabel="Saving...">Save</Submit>
          </Form>
        )}
      </DialogButton>
    </Row>
  );
}

/** What outlasts a conversation. Only a model makes memories. */
export function Kept({ hasModel }: { hasModel: boolean }): ReactNode {
  return (
    <Loaded query={useRead('GET /api/assistant/kept')}>
      {({ memories, actions }) => (
        <>
          {(hasModel || memories.length > 0) && (
            <Card title="What it remembers">
              <p className="text-muted">
                {memories.length > 0 ? 'No member of staff can read these.' : 'Nothing yet.'} It asks before
                it remembers anything, and you can tell it what to remember.
              </p>
              <div className="grid gap-2">
                <Few first={3} isList>
                  {memories.map((memory) => (
                    <MemoryRow key={memory.id} {...memory} />
                  ))}
                </Few>
              </div>
            </Card>
          )}
          {actions.length > 0 && (
            <Card title="Actions you set yourself">
              <div className="-my-2 grid gap-2">
                <Few first={3} isList>
                  {actions.map(({ id, text, dueOn, doneOn }) => (
                    <Row
                      key={id}
                      text={text}
                      note={doneOn ? `Done on ${formatDate(doneOn)}` : `By ${formatDate(dueOn)}`}
                      what="action"
                      remove={() => api('DELETE /api/coaching/own-actions/{id}', { params: { id } })}
                    />
                  ))}
                </Few>
              </div>
            </Card>
          )}
        </>
      )}
    </Loaded>
  );
}
