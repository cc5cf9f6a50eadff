import type { ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Choices } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { disconnect } from './actions.ts';
import { useCounts } from './queries.ts';

const CHOICES = [
  { value: 'keep', label: 'Keep it' },
  { value: 'delete', label: 'Delete it', note: 'From your plan and the assistant too. Cannot be undone' },
];

export function DisconnectButton(): ReactNode {
  return (
    <DialogButton label="Disconnect" title="Disconnect Polar?">
      {(close) => (
        <Form onSubmit={async ({ data }) => (await disconnect(data === 'delete')) && close()}>
          <p className="text-muted">
            We delete our access to your Polar account, and syncing stops. You can also remove this site in
            your Polar account’s settings.
          </p>
          <Choices name="data" legend="The Polar data already here" options={CHOICES} defaultValue="keep" />
          <Submit pendingLabel="Disconnecting...">Disconnect Polar</Submit>
        </Form>
      )}
    </DialogButton>
  );
}

/** What a member who is not connected can still remove: a dead link, or the data that they chose to keep. */
export function Leftovers({ hasLink }: { hasLink: boolean }): ReactNode {
  const { sleepRecords = 0, workoutRecords = 0 } = useCounts().data ?? {};
  if (!hasLink && sleepRecords + workoutRecords === 0) return null;
  const held = `${plural(sleepRecords, 'night')} and ${plural(workoutRecords, 'workout')}`;
  return (
    <div className="mt-5 flex flex-wrap items-center justify-between gap-3 border-t pt-5">
      <p className="text-muted">We hold {held} from Polar.</p>
      {hasLink ? (
        <DisconnectButton />
      ) : (
        <DialogButton label="Delete Polar data">
          {(close) => (
            <Form onSubmit={async () => (await disconnect(true)) && close()}>
              <p className="text-muted">
                This deletes {held}, with the figures that your plan and the assistant’s answers took from
                them. It cannot be undone. Your check-ins stay.
              </p>
              <Submit pendingLabel="Deleting...">Delete</Submit>
            </Form>
          )}
        </DialogButton>
      )}
    </div>
  );
}
