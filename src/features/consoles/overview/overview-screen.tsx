import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { PERIODS, USUAL_PERIOD } from '#domain/consoles/overview/trend.ts';
import { useRead } from '#lib/api/use-read.ts';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { BusinessFigures } from './business-figures.tsx';
import { Choices } from './choices.tsx';
import { Newest } from './newest.tsx';
import { Notifications } from './notifications.tsx';
import { QuickActions } from './quick-actions.tsx';

export default function OverviewScreen(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const days = PERIODS.find((period) => String(period) === search.get('days')) ?? USUAL_PERIOD;
  const overview = useRead('GET /api/admin/overview', { query: { days }, placeholderData: keepPreviousData });
  const trends = useRead('GET /api/admin/trends', { query: { days }, placeholderData: keepPreviousData });
  const notifications = useRead('GET /api/admin/notifications');
  const queries = [overview, trends, notifications];
  const all = {
    data: overview.data && trends.data && { overview: overview.data, trends: trends.data },
    error: overview.error ?? trends.error,
    isFetching: queries.some((query) => query.isFetching),
    refetch: () => queries.map((query) => query.refetch()),
  };
  const isLastPeriod = overview.isPlaceholderData || trends.isPlaceholderData;

  return (
    <>
      <ScreenHeader title="Overview" actions={<RefreshButton query={all} />} />
      <div className="grid grid-cols-1 gap-3 sm:gap-5">
        <Notifications query={notifications} />
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2 max-sm:mt-2">
          <Choices
            label="Period"
            choices={PERIODS}
            chosen={days}
            nameOf={(period) => `${period} days`}
            onChoose={(period) => setSearch({ days: String(period) }, { replace: true })}
          />
          <p className="text-sm text-muted">Up to today, against the {days} days before</p>
        </div>
        <div aria-busy={isLastPeriod} className="grid grid-cols-1 gap-[inherit] aria-busy:opacity-55">
          <Loaded query={all}>{(figures) => <BusinessFigures {...figures} />}</Loaded>
        </div>
        <QuickActions />
        {overview.data && (
          <>
            <Newest of="member" total={overview.data.totalUsers} />
            <Newest of="lead" total={overview.data.totalLeads} />
          </>
        )}
      </div>
    </>
  );
}
