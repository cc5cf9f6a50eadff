import { useRef, useState, type ReactNode } from 'react';
import type { ApiError } from '#domain/errors.ts';
import type { Email } from '#domain/sales/newsletter/email.ts';
import { request } from '#lib/api/api.ts';
import { show } from '#lib/api/use-read.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit, type FormValues } from '#ui/form/form.tsx';
import { useDraft } from '#ui/form/use-draft.tsx';
import { Empty } from '#ui/states.tsx';
import { EmailPreview } from './email-preview.tsx';
import { MessageField } from './message-field.tsx';

/** Runs a save with the email as it is written, and the revision that this editor has seen. */
export type Saving = (save: (email: Email & { revision: number }) => Promise<unknown>) => Promise<void>;

interface Props {
  /** What this device's copy of the unsaved text is called. */
  draft: string;
  opened?: Email & { revision: number };
  /** Stands above the email's own fields. */
  above: ReactNode;
  /** A button that saves with no preview. */
  quickSave?: { label: string; save: Parameters<Saving>[0] };
  /** What can be done once it has been previewed. */
  actions: (saving: Saving, subject: string) => ReactNode;
  /** After any save. */
  onDone: () => void;
}

function emailIn(values: Partial<Record<keyof Email, string>>): Email {
  const { subject = '', message = '', nameFallback = '', buttonLabel = '', buttonLink = '' } = values;
  return { subject, message, nameFallback, buttonLabel, buttonLink, format: 'markdown' };
}

/** Only what has been previewed can be sent, so any edit takes the preview and its buttons away. */
export function EmailEditor({ draft, opened, above, quickSave, actions, onDone }: Props): ReactNode {
  const [previewed, setPreviewed] = useState(opened && emailIn(opened));
  const [revision, setRevision] = useState(opened?.revision ?? 0);
  const [fields, setFields] = useState<HTMLDivElement | null>(null);
  const preview = useRef<HTMLDivElement>(null);
  const drafts = {
    subject: useDraft(`${draft}.subject`, opened?.subject),
    message: useDraft(draft, opened?.message, 'The message of an email'),
    buttonLabel: useDraft(`${draft}.buttonLabel`, opened?.buttonLabel),
    buttonLink: useDraft(`${draft}.buttonLink`, opened?.buttonLink),
  };

  async function check(values: FormValues): Promise<void> {
    const body = emailIn(values);
    refuseFields({
      buttonLink: Boolean(body.buttonLabel.trim()) && !body.buttonLink.trim() && 'The button needs a link',
    });
    show(
      'POST /api/admin/broadcast-previews',
      await request('POST /api/admin/broadcast-previews', { body }),
      { body },
    );
    setPreviewed(body);
    preview.current?.focus();
  }

  const saving: Saving = async (save) => {
    const values = Object.fromEntries(new FormData(fields?.querySelector('form') ?? undefined));
    await save({ ...emailIn(values), revision }).catch((error: ApiError) => {
      // They have now been told of the other version, so their next save replaces it.
      if (error.stored) setRevision(error.stored.revision as number);
      throw error;
    });
    for (const { forget } of Object.values(drafts)) forget();
    onDone();
  };

  return (
    <div className="grid items-start gap-5 xl:grid-cols-[8fr_7fr]">
      <div className="grid min-w-0 gap-5">
        {above}
        <Card>
          <div ref={setFields}>
            <Form onSubmit={check} onChange={() => setPreviewed(undefined)}>
              <TextField
                name="subject"
                label="Subject"
                autoComplete="off"
                required
                {...drafts.subject.field}
              />
              <MessageField draft={drafts.message} onChange={() => setPreviewed(undefined)} />
              <TextField
                name="nameFallback"
                label="If there is no first name, say"
                hint="Write {firstName} in the subject or the message, as in “Hello {firstName}”."
                autoComplete="off"
                defaultValue={opened?.nameFallback ?? 'there'}
              />
              <div className="grid gap-4 sm:grid-cols-2">
                <TextField
                  name="buttonLabel"
                  label="Button text (optional)"
                  autoComplete="off"
                  {...drafts.buttonLabel.field}
                />
                <TextField
                  name="buttonLink"
                  label="Button link (optional)"
                  placeholder="/pricing"
                  autoComplete="off"
                  {...drafts.buttonLink.field}
                />
              </div>
              <div className="flex flex-wrap gap-2">
                <Submit size="regular" pendingLabel="One moment...">
                  Preview
                </Submit>
                {quickSave && (
                  <ActionButton
                    variant="secondary"
                    pendingLabel="Saving..."
                    onPress={() => saving(quickSave.save)}
                  >
                    {quickSave.label}
                  </ActionButton>
                )}
              </div>
            </Form>
          </div>
        </Card>
      </div>
      <div ref={preview} tabIndex={-1} className="min-w-0 outline-none xl:sticky xl:top-4">
        {previewed ? (
          <EmailPreview email={previewed}>{actions(saving, previewed.subject)}</EmailPreview>
        ) : (
          <Empty title="Preview it first">
            You will see the email in light and dark, and can send yourself a test.
          </Empty>
        )}
      </div>
    </div>
  );
}
