import type { ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import {
  BalanceCard,
  BrandScoreCard,
  NextAchievements,
  StreakCard,
  SuiteProgress,
} from '#features/progress/public.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { QuickActionsCard, RecommendationsCard, UpcomingCard } from './link-cards.tsx';
import { PlanCard } from './plan-card.tsx';
import { ProgressTabs } from './progress-tabs.tsx';

const LINKS = 'mt-4 flex flex-wrap gap-x-5 text-[0.9375rem] *:py-1';

export default function ProgressScreen(): ReactNode {
  const query = useRead('GET /api/dashboard');
  return (
    <>
      <ScreenHeader title="Progress" above={query.data ? `Day ${query.data.kokoro.day}` : '\u00a0'} />
      <Loaded query={query}>
        {(dashboard) => {
          const { practice, kokoro, assessments } = dashboard;
          return (
            <div className="grid gap-4 sm:gap-5">
              <div
                className={`grid gap-4 sm:gap-5 md:grid-cols-2 ${offers('brand-score') ? 'xl:grid-cols-3' : ''}`}
              >
                <StreakCard today={practice}>
                  {!practice.locked && <NextAchievements achievements={practice.achievements} />}
                </StreakCard>
                <BalanceCard balance={kokoro.balance}>
                  <div className={LINKS}>
                    <a href={paths.development} className="link">
                      How it has moved
                    </a>
                  </div>
                </BalanceCard>
                {offers('brand-score') && (
                  <BrandScoreCard
                    title="Brand Score"
                    history={assessments.find(({ kind }) => kind === 'brand')?.recent ?? []}
                  >
                    <div className={LINKS}>
                      <a href={paths.brandStrategy} className="link">
                        Improve Your Score
                      </a>
                      <a href={paths.brandScore} className="link">
                        View Detailed Analysis
                      </a>
                    </div>
                  </BrandScoreCard>
                )}
              </div>
              <ProgressTabs dashboard={dashboard} />
              <div className="grid items-start gap-4 sm:gap-5 md:grid-cols-2">
                <RecommendationsCard recommendations={dashboard.recommendations} />
                <SuiteProgress statuses={assessments} />
                <UpcomingCard upcoming={dashboard.upcoming} timeZone={dashboard.timeZone} />
                <QuickActionsCard />
              </div>
              <PlanCard membership={dashboard.membership} benefits={dashboard.benefits} />
            </div>
          );
        }}
      </Loaded>
    </>
  );
}
