import { useEffect, type ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { firstName } from '#domain/text/words.ts';
import { formatDate } from '#domain/time/format.ts';
import { FromCoachCard } from '#features/coaching/public.ts';
import { MembershipNotice } from '#features/members/public.ts';
import {
  BalanceCard,
  BrandScoreCard,
  NextAchievements,
  PracticeCard,
  StreakCard,
  SuiteProgress,
  useToday,
} from '#features/progress/public.ts';
import { OnboardingOffer } from '#features/sales/public.ts';
import { track } from '#lib/analytics.ts';
import { ButtonLink } from '#ui/button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { DashboardTabs } from './dashboard-tabs.tsx';
import { NextStep } from './next-step.tsx';
import { PlanCard } from './plan-card.tsx';
import { useDashboard, type Dashboard } from './queries.ts';
import { QuickActionsCard, RecommendationsCard, UpcomingCard } from './side-cards.tsx';

export default function DashboardScreen(): ReactNode {
  useEffect(() => track('user_login', { label: 'dashboard_access' }), []);
  return <Loaded query={useDashboard()}>{(dashboard) => <Home dashboard={dashboard} />}</Loaded>;
}

function Home({ dashboard }: { dashboard: Dashboard }): ReactNode {
  const { name, membership, onboarding, kokoro, assessments } = dashboard;
  const practice = useToday().data ?? dashboard.practice;
  return (
    <>
      <ScreenHeader
        title={`${kokoro.day > 1 ? 'Welcome back' : 'Welcome'}, ${firstName(name)}`}
        above={`${formatDate(practice.today, 'weekday')}, day ${kokoro.day}`}
      />
      <div className="grid gap-5">
        <NextStep dashboard={{ ...dashboard, practice }} />
        <MembershipNotice membership={membership} />
        <OnboardingOffer status={onboarding} />
        <FromCoachCard fromCoach={dashboard.fromCoach} />
        <div className="grid gap-5 md:grid-cols-2 xl:grid-cols-3">
          <PracticeCard today={practice} className="md:col-span-2" />
          <StreakCard today={practice}>
            {!practice.locked && <NextAchievements achievements={practice.achievements} />}
          </StreakCard>
          <BalanceCard balance={kokoro.balance}>
            <ButtonLink href={paths.journal} variant="secondary" className="mt-5">
              {practice.locked ? 'Read journal' : 'Write in journal'}
            </ButtonLink>
          </BalanceCard>
          {offers('brand-score') && (
            <BrandScoreCard
              title="Brand Score"
              history={assessments.find(({ kind }) => kind === 'brand')?.recent ?? []}
            >
              <div className="mt-4 flex flex-wrap gap-x-5 text-[0.9375rem] *:py-1">
                <a href={paths.brandStrategy} className="link">
                  Improve Your Score
                </a>
                <a href={paths.brandScore} className="link">
                  View Detailed Analysis
                </a>
              </div>
            </BrandScoreCard>
          )}
          <UpcomingCard upcoming={dashboard.upcoming} timeZone={dashboard.timeZone} />
        </div>
        <DashboardTabs dashboard={dashboard} />
        <div className="grid gap-5 md:grid-cols-2">
          <SuiteProgress statuses={assessments} className="md:col-span-2" />
          <RecommendationsCard recommendations={dashboard.recommendations} />
          <QuickActionsCard />
        </div>
        <PlanCard membership={membership} benefits={dashboard.benefits} />
      </div>
    </>
  );
}
