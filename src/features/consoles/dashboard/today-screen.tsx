import { Suspense, useEffect, type ReactNode } from 'react';
import { Redirect, useSearch } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { firstName } from '#domain/text/words.ts';
import { formatDate } from '#domain/time/format.ts';
import { hadAPlan, MembershipNotice } from '#features/members/public.ts';
import { OnboardingOffer } from '#features/sales/public.ts';
import { track } from '#lib/analytics.ts';
import { holdsAny } from '#lib/storage.ts';
import { Loaded } from '#ui/states.tsx';
import { WaitingNotice } from '#ui/waiting-notice.tsx';
import { DayCard } from './day-card.tsx';
import { NowCard } from './now-card.tsx';
import { useHome } from './use-home.ts';
import { WeekCard } from './week-card.tsx';

export default function TodayScreen(): ReactNode {
  const search = useSearch();
  // The tabs that this address names are on Progress.
  return /^tab=/.test(search) ? <Redirect to={`${paths.progress}?${search}`} replace /> : <Today />;
}

function Today(): ReactNode {
  const query = useHome();
  useEffect(() => track('user_login', { label: 'dashboard_access' }), []);
  return (
    <Loaded query={query}>
      {(home) => {
        const { membership, locked } = home;
        // Somebody who came for one course or one event is shown that, and not a practice that they never had.
        const isGuest = locked && !hadAPlan(membership) && !home.hasPractised;
        const isUrgent = (locked && !isGuest) || membership.status === 'past_due';
        return (
          <div aria-busy={query.isStale} className="grid gap-3 sm:gap-5">
            <header className="lg:mb-3">
              <p className="text-sm text-muted">
                {formatDate(home.today, 'weekday')}, day {home.number}
              </p>
              <h1 className="type-title wrap-anywhere">
                {home.number > 1 ? 'Welcome back' : 'Welcome'}, {firstName(home.name)}
              </h1>
            </header>
            <WaitingNotice isCutOff={query.error !== null} />
            {isUrgent && <MembershipNotice membership={membership} />}
            <div className="grid items-start gap-3 sm:gap-5 lg:grid-cols-[6fr_5fr] lg:grid-rows-[auto_1fr]">
              {!locked && <NowCard key={home.today} home={home} />}
              {!isGuest && (
                <div className="min-w-0 lg:row-span-2">
                  <DayCard home={home} />
                </div>
              )}
              <WeekCard home={home} />
            </div>
            <Suspense>
              {(home.onboarding !== 'done' || holdsAny(/^kokoro\.onboarding$/)) && (
                <OnboardingOffer status={home.onboarding} isTime={home.hasPractised} />
              )}
            </Suspense>
            {!isUrgent && <MembershipNotice membership={membership} />}
          </div>
        );
      }}
    </Loaded>
  );
}
