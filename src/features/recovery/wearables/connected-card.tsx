import type { ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { formatMoment } from '#domain/time/format.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { Figures } from '#ui/figures.tsx';
import { Notice } from '#ui/notice.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { startImport, syncNow } from './actions.ts';
import { DisconnectButton } from './disconnect-button.tsx';
import { useCounts, type Status } from './queries.ts';

function ImportProgress({
  status,
  percent,
  nights,
  resumesAt,
  problem,
}: NonNullable<Status['import']>): ReactNode {
  const got = plural(nights, 'night');
  if (status === 'stopped')
    return (
      <Notice kind="warning">
        The import stopped after {got}. {problem}
      </Notice>
    );
  if (status === 'done')
    return (
      <Notice kind={problem ? 'info' : 'success'}>
        Imported {got} from 90 days. {problem}
      </Notice>
    );
  return (
    <div className="grid gap-2">
      <ProgressBar label="Historical import" percent={percent} />
      <p className="text-sm text-muted">
        {resumesAt ? `Waiting for Polar until ${formatMoment(resumesAt)}` : 'Importing'}, with {got} so far.
        You can leave this page.
      </p>
    </div>
  );
}

export function ConnectedCard({ status }: { status: Status }): ReactNode {
  const counts = useCounts().data;
  const progress = status.import;
  return (
    <Card title="Polar Flow" aside={<Badge tone="good">Connected</Badge>}>
      <div className="grid gap-5">
        <Figures
          figures={{
            'Sleep records': counts?.sleepRecords ?? '–',
            'Workout records': counts?.workoutRecords ?? '–',
          }}
        />
        <p className="text-sm text-muted">
          {status.lastSyncAt ? `Last sync: ${formatMoment(status.lastSyncAt)}.` : 'Not synced yet.'}{' '}
          {status.locked
            ? 'Syncing is paused until you choose a plan.'
            : 'It syncs by itself every four hours.'}
        </p>
        {progress && <ImportProgress {...progress} />}
        <div className="flex flex-wrap gap-2">
          {!status.locked && (
            <>
              <ActionButton onPress={syncNow} pendingLabel="Syncing...">
                Sync Now
              </ActionButton>
              <ActionButton
                variant="secondary"
                onPress={startImport}
                pendingLabel="Importing..."
                disabled={progress?.status === 'running'}
              >
                {
                  { running: 'Importing...', stopped: 'Resume Import', done: 'Import 90 Days' }[
                    progress?.status ?? 'done'
                  ]
                }
              </ActionButton>
            </>
          )}
          <DisconnectButton />
        </div>
      </div>
    </Card>
  );
}
