import type { ReactNode } from 'react';
import { EnginePanel } from '#features/ai/public.ts';
import { ContinueLearning } from '#features/programme/public.ts';
import { PerformanceSummary } from '#features/progress/public.ts';
import { offeredTabs, useTab } from '#lib/use-tab.ts';
import { Tabs } from '#ui/tabs.tsx';
import type { Dashboard } from './dashboard.ts';
import { ActivityCard } from './link-cards.tsx';

const TABS = offeredTabs(['courses', 'activity', 'performance', 'ai-coaching'], { performance: 'recovery' });

/** A panel that needs a request of its own loads, with its code, only when it is opened. */
export function ProgressTabs({ dashboard: { courses, activity, now } }: { dashboard: Dashboard }): ReactNode {
  const [tab, setTab] = useTab(TABS);
  return (
    <div className="mt-3 min-w-0">
      <Tabs
        label="Your progress"
        selected={tab}
        only={TABS}
        onSelect={setTab}
        tabs={[
          { id: 'courses', label: 'Courses', panel: <ContinueLearning courses={courses.slice(0, 2)} /> },
          { id: 'activity', label: 'Activity', panel: <ActivityCard activity={activity} now={now} /> },
          { id: 'performance', label: 'Performance', panel: tab === 'performance' && <PerformanceSummary /> },
          { id: 'ai-coaching', label: 'AI Coaching', panel: tab === 'ai-coaching' && <EnginePanel /> },
        ]}
      />
    </div>
  );
}
