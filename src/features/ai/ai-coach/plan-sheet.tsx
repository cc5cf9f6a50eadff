import { lazy, Suspense, useState, type ReactNode } from 'react';
import { DAY_PARTS, GOAL_AREAS } from '#domain/ai/ai-coach/plan-parts.ts';
import { capitalise } from '#domain/text/words.ts';
import { Card } from '#ui/card.tsx';
import { Fold } from '#ui/fold.tsx';
import { Loading } from '#ui/states.tsx';
import { Lines } from './lines.tsx';
import { PlanOverview } from './plan-overview.tsx';
import type { KeptPlan, Standing } from './queries.ts';
import { WeeklyReview } from './weekly-review.tsx';

const PlanEditor = lazy(() => import('./plan-editor.tsx'));

interface Props {
  plan: KeptPlan;
  standing: Standing | null;
  locked: boolean;
}

export default function PlanSheet({ plan, standing, locked }: Props): ReactNode {
  const [editing, setEditing] = useState<KeptPlan>();
  const { dailyActions, weeklyGoals, monthlyMilestones, aiInsights } = plan.content;
  if (editing)
    return (
      <Suspense fallback={<Loading />}>
        <PlanEditor plan={editing} onClose={() => setEditing(undefined)} />
      </Suspense>
    );
  return (
    <>
      <PlanOverview plan={plan} standing={standing} locked={locked} onEdit={() => setEditing(plan)} />
      {standing && <WeeklyReview reviews={plan.reviews} week={locked ? null : standing.weekToReview} />}
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <Card title="Daily actions" aside={standing && 'Today'}>
          <div className="grid gap-3">
            {DAY_PARTS.map((part) => (
              <Lines
                key={part}
                title={capitalise(part)}
                lines={dailyActions[part]}
                checklist={standing?.actions}
                locked={locked}
              />
            ))}
          </div>
        </Card>
        <Fold title="Weekly goals" aside={standing && `Week ${standing.week}`}>
          <div className="grid gap-3">
            {GOAL_AREAS.map((area) => (
              <Lines
                key={area}
                title={capitalise(area)}
                lines={weeklyGoals[area]}
                checklist={standing?.goals}
                locked={locked}
              />
            ))}
          </div>
        </Fold>
      </div>
      <div className="grid items-start gap-5 lg:grid-cols-3">
        {monthlyMilestones.map(({ month, objectives, metrics, rewards }, index) => (
          <Fold
            key={month}
            title={`Month ${month}`}
            aside={standing?.month === month && !standing.finished && 'Now'}
          >
            <div className="grid gap-3">
              <Lines
                title="Objectives"
                lines={objectives}
                checklist={standing?.milestones[index]}
                locked={locked}
              />
              <Lines title="Metrics" lines={metrics} />
              <Lines title="Rewards" lines={rewards} />
            </div>
          </Fold>
        ))}
      </div>
      {aiInsights.length > 0 && (
        <Fold title="Why this plan">
          <Lines lines={aiInsights} />
        </Fold>
      )}
    </>
  );
}
