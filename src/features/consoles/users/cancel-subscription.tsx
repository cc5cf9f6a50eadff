import type { ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { Choices } from '#ui/form/fields.tsx';
import { toast } from '#ui/toasts.tsx';
import type { User } from './user.ts';

type Subscription = NonNullable<User['subscription']>;

export function nextBilling({ status, cancelsAt, periodEndsAt, onHold, pause }: Subscription): string {
  if (status === 'canceled') return 'None';
  if (cancelsAt) return `Ends ${formatDay(cancelsAt)}`;
  if (pause && !onHold) return `${formatDay(pause.until)}, after a pause`;
  return onHold ? 'On hold' : formatDay(periodEndsAt);
}

export async function setEnding(id: string, ends: 'now' | 'period-end' | 'never'): Promise<void> {
  await api('PUT /api/admin/users/{id}/subscription', { params: { id }, body: { ends } });
  toast('success', ends === 'never' ? 'The subscription will renew' : spell`Subscription cancelled`);
}

interface Props {
  member: Pick<User, 'id' | 'name'>;
  subscription: Subscription;
}

export function CancelButton({ member, subscription }: Props): ReactNode {
  const { status, planName, periodEndsAt, cancelsAt } = subscription;
  if (status === 'canceled') return null;
  const later = { value: 'period-end', label: 'At the end of the period', note: formatDay(periodEndsAt) };
  const options = [...(cancelsAt || status === 'past_due' ? [] : [later]), { value: 'now', label: 'Now' }];
  return (
    <ConfirmButton
      label="Cancel"
      title="Cancel the subscription"
      confirm="Cancel subscription"
      onConfirm={({ ends }) => setEnding(member.id, ends === 'now' ? ends : 'period-end')}
    >
      <p>
        {member.name} will not be charged for {planName} again, and is told by email. Nothing is refunded.
      </p>
      <Choices name="ends" legend="End it" options={options} defaultValue={options[0]?.value} />
    </ConfirmButton>
  );
}
