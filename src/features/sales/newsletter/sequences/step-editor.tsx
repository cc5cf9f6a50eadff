import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { toast } from '#ui/toasts.tsx';
import { EmailEditor, type Saving } from '../writing/email-editor.tsx';

const USUAL_GAP = 2;

interface Props {
  sequence: Reply<'GET /api/admin/sequences/{id}'>;
  /** One that the sequence does not have is a new email. */
  emailId: string;
}

export default function StepEditor({ sequence: { id, emails }, emailId }: Props): ReactNode {
  const [opened] = useState(emails.find((email) => email.id === emailId));
  const [params] = useState(() => ({ id, emailId: opened?.id ?? crypto.randomUUID() }));
  const [day, setDay] = useState(String(opened?.day ?? (emails.at(-1)?.day ?? -USUAL_GAP) + USUAL_GAP));
  const [, navigate] = useLocation();
  const leave = (): void => navigate(paths.adminSequence(id));

  const save: Parameters<Saving>[0] = async (email) => {
    await api('PUT /api/admin/sequences/{id}/emails/{emailId}', {
      params,
      body: { ...email, day: parseFloat(day) },
    });
    toast('success', 'Email saved');
  };

  const remove = opened && (
    <ConfirmButton
      label="Delete this email"
      onConfirm={() => api('DELETE /api/admin/sequences/{id}/emails/{emailId}', { params }).then(leave)}
    >
      <p>Those who were to get it next get the one after it. It cannot be brought back.</p>
    </ConfirmButton>
  );
  const when = (
    <Card>
      <TextField
        name="day"
        type="number"
        min={0}
        label="Day"
        hint="How many days after somebody starts the sequence. On day 0 it goes at once. Those who have had a later one do not get it."
        value={day}
        onChange={({ target }) => setDay(target.value)}
      />
    </Card>
  );
  return (
    <>
      <ScreenHeader title={opened ? 'Edit an Email' : 'Add an Email'} actions={remove} />
      <EmailEditor
        draft={`sequence.${id}.${emailId}`}
        opened={opened}
        above={when}
        actions={(saving) => (
          <ActionButton pendingLabel="Saving..." onPress={() => saving(save)}>
            Save the email
          </ActionButton>
        )}
        onDone={leave}
      />
    </>
  );
}
