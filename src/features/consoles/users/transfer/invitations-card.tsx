import type { ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { toast } from '#ui/toasts.tsx';

async function sendAll(): Promise<void> {
  while ((await api('POST /api/admin/imports/invitations')).waiting > 0);
  toast('success', 'The invitations are on their way');
}

/** Nothing, unless somebody is waiting. */
export function InvitationsCard(): ReactNode {
  const waiting = useRead('GET /api/admin/imports/invitations', { gcTime: 0 }).data?.waiting;
  if (!waiting) return null;
  return (
    <Card title="Invite them, when you are ready">
      <p className="mb-4 max-w-prose text-muted">
        {plural(waiting, 'member does', 'members do')} not yet know of their account. To try it on one first,
        send the invitation from their page under Users.
      </p>
      <ConfirmButton variant="primary" label="Send the invitations" confirm="Send" onConfirm={sendAll}>
        <p>
          {plural(waiting, 'person is', 'people are')} emailed a link to choose a password. Keep this page
          open until it is done.
        </p>
      </ConfirmButton>
    </Card>
  );
}
