import type { ReactNode } from 'react';
import { firstName } from '#domain/text/words.ts';
import { formatDate } from '#domain/time/format.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { MembershipNotice } from '../account/public.ts';
import { OnboardingOffer } from '../onboarding/public.ts';
import { PracticeCard, StreakCard, useToday } from '../practice/public.ts';
import { PlanCard } from './plan-card.tsx';
import { useDashboard, type Dashboard } from './queries.ts';

export default function DashboardScreen(): ReactNode {
  return <Loaded query={useDashboard()}>{(dashboard) => <Home {...dashboard} />}</Loaded>;
}

function Home({ name, membership, onboarding, practice }: Dashboard): ReactNode {
  const today = useToday().data ?? practice;
  const greeting = today.streak.totalCompleted > 0 ? 'Welcome back' : 'Welcome';
  return (
    <>
      <ScreenHeader title={`${greeting}, ${firstName(name)}`} above={formatDate(today.today, 'weekday')} />
      <div className="grid gap-5">
        <MembershipNotice membership={membership} />
        <OnboardingOffer status={onboarding} />
        <div className="grid gap-5 lg:grid-cols-3">
          <PracticeCard today={today} className="lg:col-span-2" />
          <StreakCard today={today} />
        </div>
        <PlanCard membership={membership} />
      </div>
    </>
  );
}
