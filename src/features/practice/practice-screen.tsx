import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { percentComplete } from '#domain/practice/progress.ts';
import { formatDate } from '#domain/time/format.ts';
import { Card } from '#ui/card.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { LapsedNotice } from '../account/public.ts';
import { ActivityDetail } from './activity-detail.tsx';
import { ActivityList } from './activity-list.tsx';
import { useToday, type Today } from './queries.ts';
import { StreakCard } from './streak-card.tsx';

export default function PracticeScreen(): ReactNode {
  const [query] = useSearchParams();
  return (
    <Loaded query={useToday()}>
      {(today) => {
        const open = today.activities.find(({ id }) => id === query.get('id'));
        return open ? (
          <ActivityDetail key={open.id} today={today} activity={open} />
        ) : (
          <TodaysPractice today={today} />
        );
      }}
    </Loaded>
  );
}

function TodaysPractice({ today }: { today: Today }): ReactNode {
  const percent = percentComplete(today.activities);
  return (
    <>
      <ScreenHeader title="Daily Practice" above={formatDate(today.today, 'weekday')} />
      <div className="grid gap-5">
        {today.locked && <LapsedNotice />}
        <div className="grid items-start gap-5 lg:grid-cols-3">
          <Card title="Today" aside={`${percent}% Complete`} className="lg:col-span-2">
            <ProgressBar label="Today’s practice" percent={percent} />
            <div className="mt-3 -mb-3">
              <ActivityList today={today} described />
            </div>
          </Card>
          <StreakCard today={today} />
        </div>
      </div>
    </>
  );
}
