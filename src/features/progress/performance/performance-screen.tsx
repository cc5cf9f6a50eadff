import { lazy, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import { LapsedNotice } from '#features/members/public.ts';
import { CheckInsSummary, PolarSummary } from '#features/recovery/public.ts';
import { reload } from '#lib/api/query-client.ts';
import { offeredTabs, useTab } from '#lib/use-tab.ts';
import { ButtonLink } from '#ui/button.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { useRecommendations } from '../recommendations/queries.ts';
import { Overview } from './overview.tsx';
import { usePerformance } from './queries.ts';

const RecommendationList = lazy(() =>
  import('../recommendations/recommendation-list.tsx').then((all) => ({ default: all.RecommendationList })),
);
const Trends = lazy(() => import('./trends.tsx'));

const TABS = offeredTabs(['overview', 'recommendations', 'trends', 'integrations'], {
  overview: 'recovery',
  integrations: 'recovery',
});

export default function PerformanceScreen(): ReactNode {
  const [tab, setTab] = useTab(TABS);
  const performance = usePerformance();
  const advice = useRecommendations();
  const { data } = performance;
  const integrations = (
    <div className="grid gap-5 md:grid-cols-2">
      <PolarSummary />
      <Loaded query={performance}>{({ counts }) => <CheckInsSummary count={counts.checkIns} />}</Loaded>
    </div>
  );
  return (
    <>
      <ScreenHeader
        title="Performance"
        above={data ? `Last updated ${formatMoment(data.now)}` : '\u00A0'}
        actions={
          <>
            <RefreshButton query={{ isFetching: performance.isFetching, refetch: () => reload() }} />
            <ButtonLink href={paths.sessions}>Schedule Review</ButtonLink>
          </>
        }
      />
      {data?.locked && (
        <div className="mb-5">
          <LapsedNotice />
        </div>
      )}
      {/* On a phone the four tabs do not fit in a row, so they go two by two. */}
      <div className="max-sm:**:[[role=tab]]:basis-2/5">
        <Tabs
          label="Performance"
          selected={tab}
          only={TABS}
          onSelect={setTab}
          tabs={[
            {
              id: 'overview',
              label: 'Overview',
              panel: <Loaded query={performance}>{(loaded) => <Overview {...loaded} />}</Loaded>,
            },
            {
              id: 'recommendations',
              label: advice.data
                ? `Recommendations (${advice.data.recommendations.length})`
                : 'Recommendations',
              panel: tab === 'recommendations' && (
                <Loaded query={advice}>{(loaded) => <RecommendationList {...loaded} />}</Loaded>
              ),
            },
            { id: 'trends', label: 'Trends', panel: tab === 'trends' && <Trends /> },
            { id: 'integrations', label: 'Integrations', panel: tab === 'integrations' && integrations },
          ]}
        />
      </div>
    </>
  );
}
