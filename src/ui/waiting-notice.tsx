import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { $holdUp } from '#lib/outbox/outbox.ts';
import { useWrites } from '#lib/outbox/writes.ts';
import { Notice } from './notice.tsx';

/** Nothing, while all that the member does reaches the server. */
export function WaitingNotice({ isCutOff = false }: { isCutOff?: boolean }): ReactNode {
  const holdUp = useStore($holdUp);
  const { length } = useWrites();
  if (holdUp && length > 0)
    return (
      <Notice kind="info">
        {plural(length, 'change is', 'changes are')} safe on this device, and will be sent when{' '}
        {holdUp.code === 'plan_required' ? 'you have a plan again' : 'the connection is back'}.
      </Notice>
    );
  return isCutOff && <Notice kind="info">No connection. What you do here is kept, and sent later.</Notice>;
}
