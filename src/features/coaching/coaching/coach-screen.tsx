import { lazy, Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { useSessions } from '#features/calendar/public.ts';
import { useTab } from '#lib/use-tab.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Tabs } from '#ui/tabs.tsx';

const SessionsTab = lazy(() => import('./sessions-tab.tsx'));
const MemberBrief = lazy(() => import('./brief/member-brief.tsx'));
const HandOver = lazy(() => import('./hand-over.tsx'));
const MemberMessages = lazy(() => import('./member-messages.tsx'));
const OwnFiles = lazy(() => import('../sessions/files.tsx'));
const MemberSession = lazy(() => import('../sessions/member-session.tsx'));

export default function CoachScreen(): ReactNode {
  const [tab, setTab] = useTab(['sessions', 'brief', 'messages', 'files']);
  const standing = useSessions();
  const session = useSearchParams()[0].get('session');
  if (session) return <MemberSession key={session} id={session} />;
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
          {
            id: 'sessions',
            label: 'Sessions',
            panel: tab === 'sessions' && <SessionsTab standing={standing} />,
          },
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
          { id: 'files', label: 'Files', panel: tab === 'files' && <OwnFiles /> },
        ]}
      />
    </>
  );
}
