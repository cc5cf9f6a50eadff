import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import type { Body, Reply } from '#lib/api/types.ts';
import { Card } from '#ui/card.tsx';
import { Choices } from '#ui/form/fields.tsx';
import { Form, type FormValues } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { toast } from '#ui/toasts.tsx';
import { PushSwitch } from '../push/push-switch.tsx';

const WAYS = [
  { value: 'email', label: 'A daily email' },
  { value: 'push', label: 'Push notifications' },
  { value: 'none', label: 'Only here' },
];

const MEANINGS = {
  email:
    'One email at 5 pm about what you have not read, if there is any. A message from your coach comes sooner.',
  push: 'Turn this on for each phone or computer that you use. Until you do, you are told by email. A notification never shows the message itself.',
  none: 'Changes to your bookings and replies to your feedback still come by email.',
};

async function choose(values: FormValues): Promise<void> {
  await api('PUT /api/inbox/telling', { body: values as Body<'PUT /api/inbox/telling'> });
  toast(
    'success',
    'Choice saved',
    values.tellBy === 'push' ? 'Now turn on “Notify this device”, below.' : undefined,
  );
}

export function TellingCard({
  tellBy,
  allows,
}: Pick<Reply<'GET /api/inbox'>, 'tellBy' | 'allows'>): ReactNode {
  const toSettings = (
    <a href={paths.settingsAt('Notifications')} className="link">
      Settings
    </a>
  );
  return (
    <Card className="grid gap-3">
      <Form
        onSubmit={(values, form) =>
          choose(values).catch((error: unknown) => {
            form.reset();
            throw error;
          })
        }
        onChange={({ currentTarget }) => currentTarget.requestSubmit()}
      >
        <Choices name="tellBy" legend="Tell me by" options={WAYS} defaultValue={tellBy} />
      </Form>
      {tellBy === 'push' && <PushSwitch label="Notify this device" />}
      <p className="text-sm text-muted">{MEANINGS[tellBy]}</p>
      {tellBy !== 'none' && !allows[tellBy] && (
        <Notice kind="warning" action={toSettings}>
          You have turned {tellBy} notifications off.
        </Notice>
      )}
    </Card>
  );
}
