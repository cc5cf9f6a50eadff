import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { HostDiary } from '#features/calendar/public.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Avatar } from '#ui/avatar.tsx';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { ClientList } from './client-list.tsx';

type Desk = Reply<'GET /api/admin/desk'>;

const NEEDS = {
  message: { label: 'Message', tone: 'mind' },
  payment: { label: 'Payment', tone: 'bad' },
  trial: { label: 'Trial', tone: 'caution' },
  agreement: { label: 'Sign', tone: 'mind' },
  step: { label: 'Step', tone: 'caution' },
  goal: { label: 'Goal', tone: 'caution' },
  quiet: { label: 'Quiet', tone: 'muted' },
} as const;

const TABS: Record<string, string> = { message: 'messages', agreement: 'engagement', step: 'engagement' };

function placeFor(id: string, kind = ''): string {
  return `${paths.adminClient(id, TABS[kind])}${kind === 'agreement' ? '&open=Agreements' : ''}`;
}

export default function DeskToday(): ReactNode {
  const desk = useRead('GET /api/admin/desk');
  return (
    <>
      <ScreenHeader title="Coach’s Desk" above="Your own clients, and nobody else’s" />
      <div className="grid gap-5">
        <Loaded query={desk}>
          {(found) => (
            <div className="grid items-start gap-5 xl:grid-cols-[1fr_20rem]">
              <WhoNeedsMe {...found} />
              <HostDiary sessions={found.sessions} />
            </div>
          )}
        </Loaded>
        <ClientList />
      </div>
    </>
  );
}

function WhoNeedsMe({ clients, hasMore }: Desk): ReactNode {
  return (
    <Card title="Who needs me today" aside={hasMore && 'More are waiting behind these'}>
      {clients.length === 0 && (
        <Empty title="Nobody, just now">
          A client appears here when they write, go quiet, fall behind, near the end of a trial or miss a
          payment.
        </Empty>
      )}
      <ul className="-my-3 divide-y">
        {clients.map(({ id, name, needs }) => (
          <li key={id}>
            <a href={placeFor(id, needs[0]?.kind)} className="group flex gap-3 py-3">
              <Avatar name={name} />
              <span className="grid min-w-0 gap-1.5 wrap-anywhere">
                <span className="font-semibold group-hover:underline">{name}</span>
                {needs.map(({ kind, reason }) => (
                  <span
                    key={kind}
                    className="grid grid-cols-[4.75rem_1fr] items-baseline justify-items-start gap-2 text-[0.9375rem]"
                  >
                    <Badge tone={NEEDS[kind].tone}>{NEEDS[kind].label}</Badge> {reason}
                  </span>
                ))}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}
