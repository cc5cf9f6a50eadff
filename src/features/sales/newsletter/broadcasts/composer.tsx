import { useState, type ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import type { Body, Reply } from '#lib/api/types.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { optionsFrom, Select, TextArea, TextField } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit, type FormValues } from '#ui/form/form.tsx';
import { useDraft } from '#ui/form/use-draft.tsx';
import { Notice } from '#ui/notice.tsx';
import { Empty } from '#ui/states.tsx';
import { takeFocus } from '#ui/take-focus.ts';
import { toast } from '#ui/toasts.tsx';
import { useSegments } from './use-segments.ts';

interface Previewed {
  draft: Body<'POST /api/admin/broadcast-previews'>;
  letter: Reply<'POST /api/admin/broadcast-previews'>;
}

/** Only what has been previewed can be sent, so any edit takes the preview and its buttons away. */
export function Composer({ id, onStarted }: { id: string; onStarted: () => void }): ReactNode {
  const [previewed, setPreviewed] = useState<Previewed>();
  const segments = useSegments();
  const drafts = {
    subject: useDraft('broadcast.subject'),
    message: useDraft('broadcast'),
    buttonLabel: useDraft('broadcast.buttonLabel'),
    buttonLink: useDraft('broadcast.buttonLink'),
  };

  async function preview(values: FormValues): Promise<void> {
    refuseFields({
      buttonLink:
        Boolean(values.buttonLabel?.trim()) && !values.buttonLink?.trim() && 'The button needs a link',
    });
    const draft = values as Previewed['draft'];
    setPreviewed({ draft, letter: await api('POST /api/admin/broadcast-previews', { body: draft }) });
  }

  async function send({ draft }: Previewed): Promise<void> {
    await api('PUT /api/admin/broadcasts/{id}', { params: { id }, body: draft });
    for (const { forget } of Object.values(drafts)) forget();
    onStarted();
    toast('success', 'Broadcast started', 'It carries on if you close this page.');
  }

  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <Card>
        <Form onSubmit={preview} onChange={() => setPreviewed(undefined)}>
          <Select
            name="segment"
            label="Send to"
            hint="Only those who have confirmed that they want marketing email"
            options={optionsFrom(segments)}
          />
          <TextField name="subject" label="Subject" autoComplete="off" required {...drafts.subject.field} />
          <TextArea
            name="message"
            label="Message"
            hint="Leave an empty line between paragraphs"
            rows={9}
            required
            {...drafts.message.field}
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
              {...drafts.buttonLink.field}
              autoComplete="off"
            />
          </div>
          <Submit pendingLabel="One moment...">Preview</Submit>
        </Form>
      </Card>
      {previewed ? (
        <Preview {...previewed} onSend={() => send(previewed)} />
      ) : (
        <Empty title="Preview it first">
          You will see the email and how many would get it, and can send yourself a test.
        </Empty>
      )}
    </div>
  );
}

function Preview({ draft, letter, onSend }: Previewed & { onSend: () => Promise<void> }): ReactNode {
  const people = plural(letter.audience, 'person', 'people');
  async function test(): Promise<void> {
    const { to } = await api('POST /api/admin/broadcast-tests', { body: draft });
    toast('success', 'Test on its way', `It is going to ${to}.`);
  }
  return (
    <Card title="Preview" aside={`For ${people}`}>
      <div className="grid gap-4">
        <div className="grid justify-items-start gap-4 rounded-control bg-wash p-5 wrap-anywhere">
          <h3 ref={takeFocus} tabIndex={-1} className="font-serif text-2xl outline-none">
            {letter.heading}
          </h3>
          <p className="whitespace-pre-line">{letter.paragraphs.join('\n\n')}</p>
          {letter.action && (
            <ButtonLink href={letter.action.url} target="_blank" rel="noreferrer">
              {letter.action.label}
            </ButtonLink>
          )}
          <p className="text-sm text-muted">{letter.reason} Each person’s own unsubscribe link follows.</p>
        </div>
        {letter.audience === 0 && (
          <Notice kind="info">Nobody in this segment has agreed to marketing email.</Notice>
        )}
        <div className="flex flex-wrap gap-2">
          <ActionButton variant="secondary" onPress={test} pendingLabel="Sending...">
            Send me a test
          </ActionButton>
          {letter.audience > 0 && (
            <ConfirmButton
              variant="primary"
              label="Send Broadcast"
              confirm={`Send to ${people}`}
              onConfirm={onSend}
            >
              <p className="wrap-anywhere">
                “{letter.heading}” starts going out now. You can pause it, but an email cannot be called back.
              </p>
            </ConfirmButton>
          )}
        </div>
      </div>
    </Card>
  );
}
