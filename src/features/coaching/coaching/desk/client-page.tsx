import { lazy, Suspense, useState, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import { StatusBadge } from '#features/members/public.ts';
import { useRead } from '#lib/api/use-read.ts';
import { useTab } from '#lib/use-tab.ts';
import { BackLink } from '#ui/back-link.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded, Loading } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { ExerciseAnswers } from './exercise-answers.tsx';
import { SharedWriting } from './shared-writing.tsx';

const ClientOverview = lazy(() => import('./client-overview.tsx'));
const ClientBrief = lazy(() => import('../brief/client-brief.tsx'));
const ClientMessages = lazy(() => import('./client-messages.tsx'));
const Engagement = lazy(() => import('../../engagements/client-tab.tsx'));
const Notes = lazy(() => import('./notes.tsx'));

const later = (panel: ReactNode): ReactNode => <Suspense fallback={<Loading />}>{panel}</Suspense>;

export default function ClientPage({ id }: { id: string }): ReactNode {
  const [tab, setTab] = useTab(
    ['overview', 'engagement', 'brief', 'messages', 'shared', 'answers', 'notes'],
    { id },
  );
  // Nothing of a client is kept once the page is left, so a withdrawn consent shows at once.
  const client = useRead('GET /api/admin/clients/{id}', { params: { id }, gcTime: 0 });
  // Once opened, the overview stays mounted, so that a half-written action survives a look at another tab.
  const [hasOverview, setHasOverview] = useState(false);
  if (tab === 'overview' && !hasOverview) setHasOverview(true);
  const { name = 'Client', membership, lastActiveAt = '', timeZone = '' } = client.data ?? {};
  return (
    <>
      <BackLink href={paths.adminClients}>Coach’s desk</BackLink>
      <ScreenHeader
        title={name}
        above={
          membership &&
          `${membership.planName} · ${timeZone.replaceAll('_', ' ')} · last active ${formatDay(lastActiveAt)}`
        }
        actions={membership && <StatusBadge {...membership} />}
      />
      <Loaded query={client}>
        {(found) => (
          <div className="max-sm:**:[[role=tab]]:basis-1/5">
            <Tabs
              label="Client"
              selected={tab}
              onSelect={setTab}
              tabs={[
                {
                  id: 'overview',
                  label: 'Overview',
                  panel: hasOverview && later(<ClientOverview client={found} />),
                },
                {
                  id: 'engagement',
                  label: 'Engagement',
                  panel: tab === 'engagement' && later(<Engagement clientId={id} />),
                },
                { id: 'brief', label: 'Brief', panel: tab === 'brief' && later(<ClientBrief id={id} />) },
                {
                  id: 'messages',
                  label: 'Messages',
                  panel: tab === 'messages' && later(<ClientMessages id={id} />),
                },
                { id: 'shared', label: 'Shared', panel: tab === 'shared' && <SharedWriting id={id} /> },
                {
                  id: 'answers',
                  label: 'Exercises',
                  panel: tab === 'answers' && <ExerciseAnswers id={id} />,
                },
                { id: 'notes', label: 'Notes', panel: tab === 'notes' && later(<Notes id={id} />) },
              ]}
            />
          </div>
        )}
      </Loaded>
    </>
  );
}
