import type { ReactNode } from 'react';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Choices } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { saved } from '../staff/public.ts';
import type { User } from './user.ts';

type Subscription = NonNullable<User['subscription']>;

export function nextBilling({ status, cancelsAt, periodEndsAt }: Subscription): string {
  if (status === 'canceled') return 'None';
  return cancelsAt ? `Ends ${formatDay(cancelsAt)}` : formatDay(periodEndsAt);
}

export async function setEnding(id: string, ends: 'now' | 'period-end' | 'never'): Promise<void> {
  await api('PUT /api/admin/users/{id}/subscription', { params: { id }, body: { ends } });
  await saved(ends === 'never' ? 'The subscription will renew' : 'Subscription cancelled');
}

interface Props {
  member: Pick<User, 'id' | 'name'>;
  subscription: Subscription;
}

export function CancelButton({ member, subscription }: Props): ReactNode {
  const { status, planName, periodEndsAt, cancelsAt } = subscription;
  if (status === 'canceled') return null;
  const later = { value: 'period-end', label: 'At the end of the period', note: formatDay(periodEndsAt) };
  const options = [...(cancelsAt ? [] : [later]), { value: 'now', label: 'Now' }];
  return (
    <DialogButton label="Cancel" title="Cancel the subscription">
      {(close) => (
        <Form onSubmit={({ ends }) => setEnding(member.id, ends === 'now' ? ends : 'period-end').then(close)}>
          <p>
            {member.name} will not be charged for {planName} again, and is told by email. Nothing is refunded.
          </p>
          <Choices name="ends" legend="End it" options={options} defaultValue={options[0]?.value} />
          <Submit pendingLabel="Cancelling...">Cancel subscription</Submit>
        </Form>
      )}
    </DialogButton>
  );
}
