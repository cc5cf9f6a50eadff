import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import { Badge } from '#ui/badge.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Loaded } from '#ui/states.tsx';
import { useStatus, type Status } from './queries.ts';

function badgeFor({ configured, connected, reconnectNeeded }: Status): ReactNode {
  if (!configured) return <Badge>Not configured</Badge>;
  if (reconnectNeeded) return <Badge tone="bad">Reconnect needed</Badge>;
  return connected ? <Badge tone="good">Connected</Badge> : <Badge>Not connected</Badge>;
}

export function PolarSummary(): ReactNode {
  return (
    <Loaded query={useStatus()}>
      {(status) => (
        <Card title="Polar Flow" aside={badgeFor(status)}>
          <p className="text-muted">
            Sleep, nightly recovery and training from a Polar watch.{' '}
            {status.lastSyncAt && `Last sync: ${formatMoment(status.lastSyncAt)}.`}
          </p>
          <ButtonLink href={paths.devices} variant="secondary" className="mt-5">
            {status.connected ? 'Manage Polar' : 'Connect Polar'}
          </ButtonLink>
        </Card>
      )}
    </Loaded>
  );
}
