import { lazy, type ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Fold } from '#ui/fold.tsx';
import { Row } from './row.tsx';
import { signOutSaying } from './use-sign-in.ts';

const ConfirmedForm = lazy(() => import('./confirmed-form.tsx'));

async function exportData(): Promise<void> {
  const everything = await api('GET /api/account/export');
  const name = `my-data-${everything.exportedAt.slice(0, 10)}.json`;
  const { saveFile } = await import('#lib/api/download.ts');
  saveFile(new File([JSON.stringify(everything, null, 2)], name, { type: 'application/json' }));
}

async function deleteAccount(): Promise<void> {
  await api('DELETE /api/account');
  await signOutSaying('Your account has been deleted', 'Thank you for the time that you spent with us.', {
    erasesDrafts: true,
  });
}

export function DataCard({ open }: { open?: boolean }): ReactNode {
  return (
    <Fold title="Your Data" open={open}>
      <Row title="Take a copy" note="Everything that we hold about you, in one JSON file.">
        <ActionButton variant="secondary" pendingLabel="Preparing..." onPress={exportData}>
          Export my data
        </ActionButton>
      </Row>
      <Row title="Leave for good" note="Erases your records and ends any subscription.">
        <DialogButton label="Delete account" title="Delete your account?">
          {() => (
            <ConfirmedForm submitLabel="Delete my account for good" onConfirmed={deleteAccount}>
              <p>
                <strong>This cannot be undone.</strong> Your profile and all your records are erased, your
                bookings are released and our emails stop.
              </p>
              <p className="text-muted">
                Any subscription ends at once, and sessions that you have paid for and not used are lost, with
                no refund. If you want a copy of your data, a signed agreement or the money-back guarantee,
                take those first.
              </p>
            </ConfirmedForm>
          )}
        </DialogButton>
      </Row>
    </Fold>
  );
}
