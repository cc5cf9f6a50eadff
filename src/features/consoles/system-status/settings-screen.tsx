import { lazy, Suspense, type ReactNode } from 'react';
import { useRead } from '#lib/api/use-read.ts';
import { useTab } from '#lib/use-tab.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded, Loading } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { EmailLog } from './email-log.tsx';
import { FailedJobs } from './failed-jobs.tsx';
import { HealthCards, useHealth } from './health-cards.tsx';
import { SetUp } from './set-up.tsx';

const ModelUse = lazy(() => import('./model-use.tsx'));

export default function SettingsScreen(): ReactNode {
  const [tab, setTab] = useTab(['set-up', 'email', 'jobs', 'model', 'health']);
  const setUp = useRead('GET /api/admin/set-up');
  // A tab that shows a live state is drawn only when chosen, so that choosing it reads that state afresh.
  return (
    <>
      <ScreenHeader title="Settings" />
      <Tabs
        label="Settings"
        selected={tab}
        onSelect={setTab}
        tabs={[
          {
            id: 'set-up',
            label: 'Set-up',
            panel: <Loaded query={setUp}>{(data) => <SetUp {...data} />}</Loaded>,
          },
          { id: 'email', label: 'Email', panel: tab === 'email' && <EmailLog /> },
          { id: 'jobs', label: 'Jobs', panel: tab === 'jobs' && <FailedJobs /> },
          {
            id: 'model',
            label: 'AI model',
            panel: tab === 'model' && (
              <Suspense fallback={<Loading />}>
                <ModelUse />
              </Suspense>
            ),
          },
          { id: 'health', label: 'Health', panel: tab === 'health' && <Health /> },
        ]}
      />
    </>
  );
}

function Health(): ReactNode {
  return <Loaded query={useHealth()}>{(health) => <HealthCards {...health} />}</Loaded>;
}
