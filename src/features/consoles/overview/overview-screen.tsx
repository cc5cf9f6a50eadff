import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { LeadsTable, useLeads } from '#features/sales/public.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { UsersTable, useUsers } from '../users/users-table.tsx';
import { FigureCards } from './figure-cards.tsx';
import { Notifications } from './notifications.tsx';
import { QuickActions } from './quick-actions.tsx';
import { TrendCharts } from './trend-charts.tsx';

const NEWEST = 5;

export default function OverviewScreen(): ReactNode {
  const figures = useRead('GET /api/admin/overview');
  const notifications = useRead('GET /api/admin/notifications');
  const users = useUsers({ limit: NEWEST });
  const leads = useLeads({ limit: NEWEST });
  const queries = [figures, notifications, users, leads];
  const all = {
    isFetching: queries.some((query) => query.isFetching),
    refetch: () => queries.map((query) => query.refetch()),
  };
  const waiting = notifications.data?.notifications.length;
  const actions = (
    <>
      <DialogButton label={waiting ? `Notifications (${waiting})` : 'Notifications'} title="Notifications">
        {() => <Notifications query={notifications} />}
      </DialogButton>
      <ButtonLink variant="secondary" href={paths.adminSettings} className="max-sm:hidden">
        Settings
      </ButtonLink>
      <RefreshButton query={all} />
    </>
  );

  return (
    <>
      <ScreenHeader title="Overview" actions={actions} />
      <Loaded query={figures}>
        {(overview) => (
          <div className="grid gap-5">
            <FigureCards overview={overview} />
            <div className="grid gap-5 md:grid-cols-2">
              <Card title="Notifications">
                <Notifications query={notifications} />
              </Card>
              <QuickActions />
            </div>
            <Card title="Newest members" aside={seeAll(paths.adminUsers, overview.totalUsers, 'user')}>
              <UsersTable users={users} />
            </Card>
            <TrendCharts days={overview.days} currency={overview.currency} />
            <Card title="Newest leads" aside={seeAll(paths.adminLeads, overview.totalLeads, 'lead')}>
              <LeadsTable leads={leads} />
            </Card>
          </div>
        )}
      </Loaded>
    </>
  );
}

function seeAll(href: string, count: number, noun: string): ReactNode {
  return (
    <a href={href} className="link">
      {plural(count, noun)} in all
    </a>
  );
}
