import { lazy, Suspense, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { percentComplete } from '#domain/progress/practice/progress.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDate } from '#domain/time/format.ts';
import { LapsedNotice } from '#features/members/public.ts';
import { keptDrafts } from '#lib/drafts/kept.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { WaitingNotice } from '#ui/waiting-notice.tsx';
import { ActivityList } from './activity-list.tsx';
import { HistoryCard } from './history-card.tsx';
import { LighterDay } from './lighter-day.tsx';
import { AchievementsCard, BreakdownCard } from './progress-cards.tsx';
import type { Today } from './queries.ts';
import { RestSwitch } from './rest-switch.tsx';
import { StreakCard } from './streak-card.tsx';

const UnsavedResponses = lazy(() => import('./unsaved-responses.tsx'));
const RhythmForm = lazy(() => import('./rhythm-form.tsx'));

/** `cards` go under the day's activities. */
export function TodaysPractice({ today, cards }: { today: Today; cards: ReactNode }): ReactNode {
  const [query, setQuery] = useSearchParams();
  const closeRhythm = (): void => setQuery({}, { replace: true });
  const percent = percentComplete(today.activities);
  const actions = (
    <>
      <RestSwitch today={today} />
      <ButtonLink variant="secondary" href={paths.rhythm}>
        Your rhythm
      </ButtonLink>
    </>
  );
  return (
    <>
      <ScreenHeader title="Daily Practice" above={formatDate(today.today, 'weekday')} actions={actions} />
      <div className="grid gap-5">
        {today.locked && <LapsedNotice />}
        <WaitingNotice />
        <div className="grid items-start gap-5 lg:grid-cols-3">
          <div className="grid gap-5 lg:col-span-2">
            <Suspense>
              {keptDrafts().some(({ name }) => name.startsWith('practice.')) && (
                <UnsavedResponses today={today} />
              )}
            </Suspense>
            <Card title="Today" aside={`${percent}% Complete`}>
              <LighterDay today={today} />
              <ProgressBar label="Today’s practice" percent={percent} />
              <div className="mt-3 -mb-3">
                <ActivityList today={today} described />
              </div>
            </Card>
            {cards}
            <HistoryCard key={query.get('date')} today={today.today} sought={query.get('date')} />
          </div>
          <div className="grid gap-5">
            <StreakCard today={today} />
            <BreakdownCard doneByType={today.doneByType} />
            <AchievementsCard achievements={today.achievements} />
          </div>
        </div>
      </div>
      <Dialog title="Your rhythm" open={query.has('rhythm')} onClose={closeRhythm}>
        <Suspense>
          {query.has('rhythm') && <RhythmForm rhythm={today.rhythm} onSaved={closeRhythm} />}
        </Suspense>
      </Dialog>
    </>
  );
}
