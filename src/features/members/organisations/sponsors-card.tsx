import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import type { FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import type { StaffCompany } from './replies.ts';

export function SponsorsCard({ id, sponsors }: StaffCompany): ReactNode {
  async function name({ name = '', email = '' }: FormValues): Promise<void> {
    await api('POST /api/admin/companies/{id}/sponsors', { params: { id }, body: { name, email } });
    toast('success', 'Sponsor named', `${email} is told by email.`);
  }

  return (
    <Card title="Sponsors">
      {sponsors.length === 0 && (
        <p className="mb-5 text-muted">Name the person at the company who will invite its people.</p>
      )}
      {sponsors.map((sponsor) => (
        <div key={sponsor.id} className="mb-4 flex items-center justify-between gap-4 border-b pb-4">
          <div className="min-w-0 wrap-anywhere">
            <div className="font-semibold">{sponsor.name}</div>
            <div className="text-sm text-muted">{sponsor.email}</div>
            {!sponsor.isProved && <div className="text-sm text-caution">Has yet to answer our email</div>}
          </div>
          <ConfirmButton
            label="Remove"
            title={`Remove ${sponsor.name} as a sponsor?`}
            onConfirm={() =>
              api('DELETE /api/admin/companies/{id}/sponsors/{sponsorId}', {
                params: { id, sponsorId: sponsor.id },
              })
            }
          >
            <p>They lose the company’s page at once, and keep their account and any seat.</p>
          </ConfirmButton>
        </div>
      ))}
      <ConfirmButton label="Name a sponsor" confirm="Name and email them" onConfirm={name}>
        <p>A sponsor invites and removes people, sees attendance and gets the invoices. It takes no seat.</p>
        <TextField name="name" label="Name" autoComplete="off" required />
        <TextField name="email" label="Email" type="email" autoComplete="off" required />
      </ConfirmButton>
    </Card>
  );
}
