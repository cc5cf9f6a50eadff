import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import type { FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import type { Person } from './replies.ts';

export function PersonActions({ id, person }: { id: string; person: Person }): ReactNode {
  const { status } = person;
  const params = { id, seatId: person.id };
  const who = person.name || person.email;
  const ends = 'They keep their account, and lose the plan and any sessions still to come.';

  async function resend(): Promise<void> {
    await api('POST /api/sponsor/companies/{id}/seats/{seatId}/resend', { params });
    toast('success', 'Invitation sent again');
  }

  async function reassign({ email = '', name }: FormValues): Promise<void> {
    await api('POST /api/sponsor/companies/{id}/seats/{seatId}/reassign', { params, body: { email, name } });
    toast('success', 'Seat reassigned', `${email} is invited.`);
  }

  async function remove(): Promise<void> {
    await api('DELETE /api/sponsor/companies/{id}/seats/{seatId}', { params });
    toast('success', `${who} is removed`);
  }

  return (
    <>
      {(status === 'invited' || status === 'expired') && (
        <ActionButton variant="secondary" pendingLabel="Sending..." onPress={resend}>
          Resend
        </ActionButton>
      )}
      {status === 'taken' && (
        <ConfirmButton
          label="Reassign"
          title={`Reassign the seat of ${who}`}
          confirm="Reassign and invite"
          onConfirm={reassign}
        >
          <p>{ends} The next person gets whatever sessions are left on the seat.</p>
          <TextField name="email" label="New person’s email" type="email" autoComplete="off" required />
          <TextField name="name" label="Their name (optional)" autoComplete="off" />
        </ConfirmButton>
      )}
      <ConfirmButton label="Remove" title={`Remove ${who}?`} onConfirm={remove}>
        <p>
          {status === 'ended'
            ? 'Their seat has ended, so this only takes them off the list.'
            : `${status === 'taken' ? ends : 'Their invitation stops working.'} The seat is free again.`}
        </p>
      </ConfirmButton>
    </>
  );
}
