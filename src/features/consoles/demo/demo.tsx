import { QueryClientProvider } from '@tanstack/react-query';
import { lazy, useState, type ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import {
  BalanceCard,
  BrandScoreCard,
  PracticeCard,
  StreakCard,
  useToday,
} from '#features/progress/public.ts';
import { answerInPlaceOfApi } from '#lib/api/api.ts';
import { queryClient } from '#lib/api/query-client.ts';
import { Card } from '#ui/card.tsx';
import { Figures } from '#ui/figures.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { Toaster } from '#ui/toasts.tsx';
import { answerAsSampleMember } from './sample-api.ts';
import { SAMPLE } from './sample-member.ts';

const LATER_TABS = [
  { id: 'content', label: 'Content Hub', Panel: lazy(() => import('./content-hub.tsx')) },
  { id: 'learning', label: 'Learning Path', Panel: lazy(() => import('./learning-path.tsx')) },
  { id: 'coaching', label: 'AI Coaching', Panel: lazy(() => import('./ai-coaching.tsx')) },
];

if (!import.meta.env.SSR) answerInPlaceOfApi(answerAsSampleMember);

/** `sign` is that of the business's currency. */
export function Demo({ sign }: { sign: string }): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <SampleApp sign={sign} />
      <Toaster />
    </QueryClientProvider>
  );
}

function SampleApp({ sign }: { sign: string }): ReactNode {
  const [tab, setTab] = useState('dashboard');
  const today = useToday().data ?? SAMPLE.practice;
  const { balance, outcomes, journalEntries } = SAMPLE.kokoro;
  const dashboard = (
    <div className="grid gap-5 md:grid-cols-2">
      <PracticeCard today={today} />
      <StreakCard today={today} />
      <BalanceCard balance={balance} />
      {offers('brand-score') && (
        <BrandScoreCard title="Brand Score" history={SAMPLE.assessments.flatMap(({ recent }) => recent)}>
          {null}
        </BrandScoreCard>
      )}
    </div>
  );
  return (
    <div className="max-sm:[&_[role=tab]]:basis-2/5">
      <Card className="mb-8">
        <Figures
          figures={{
            'Days of practice': today.streak.totalCompleted,
            'Journal entries': journalEntries,
            'Goals on pace': `${outcomes.filter(({ status }) => status !== 'behind').length} of ${outcomes.length}`,
            Balance: `${balance.overall}%`,
          }}
        />
      </Card>
      <Tabs
        label="Demo"
        selected={tab}
        onSelect={setTab}
        tabs={[
          { id: 'dashboard', label: 'Dashboard', panel: dashboard },
          ...LATER_TABS.map(({ Panel, ...later }) => ({
            ...later,
            panel: tab === later.id && <Panel sign={sign} />,
          })),
        ]}
      />
    </div>
  );
}
