import { lazy, Suspense, type ReactNode } from 'react';
import { Sessions, useSessions } from '#features/calendar/public.ts';
import { useTab } from '#lib/use-tab.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { DoneActions } from './done-actions.tsx';
import { FromCoachToday } from './from-coach.tsx';

const MemberBrief = lazy(() => import('./brief/member-brief.tsx'));
const HandOver = lazy(() => import('./hand-over.tsx'));
const MemberMessages = lazy(() => import('./member-messages.tsx'));

export default function CoachScreen(): ReactNode {
  const [tab, setTab] = useTab(['sessions', 'brief', 'messages']);
  const standing = useSessions();
  const sessions = (
    <div className="grid gap-5">
      <FromCoachToday />
      <Loaded query={standing}>{(found) => <Sessions standing={found} />}</Loaded>
      <DoneActions />
    </div>
  );
  return (
    <>
      <ScreenHeader title="Your Coach" above={standing.data?.coach ?? '\u00a0'} />
      {standing.data?.handOver && (
        <Suspense>
          <HandOver {...standing.data} {...standing.data.handOver} />
        </Suspense>
      )}
      <Tabs
        label="Your coach"
        selected={tab}
        onSelect={setTab}
        tabs={[
          { id: 'sessions', label: 'Sessions', panel: sessions },
          {
            id: 'brief',
            label: 'Brief',
            panel: tab === 'brief' && <MemberBrief />,
          },
          {
            id: 'messages',
            label: 'Messages',
            panel: tab === 'messages' && <MemberMessages />,
          },
        ]}
      />
    </>
  );
}
