import type { ReactNode } from 'react';
import { PLAN_DAYS } from '#domain/ai/ai-coach/plan-parts.ts';
import { describeEngine } from '#domain/model/engine.ts';
import { spell } from '#domain/place/spelling.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { toast } from '#ui/toasts.tsx';
import { Lines } from './lines.tsx';
import { type KeptPlan, type Standing } from './queries.ts';

interface Props {
  plan: KeptPlan;
  standing: Standing | null;
  locked: boolean;
  onEdit: () => void;
}

async function activate(): Promise<void> {
  await api('POST /api/ai-coach/plan/activate');
  toast('success', 'Your plan is active', 'Its actions and goals are now in your daily practice.');
}

export function PlanOverview({ plan, standing, locked, onEdit }: Props): ReactNode {
  const { planType, duration, focusAreas, expectedOutcomes, successMetrics } = plan.content.overview;
  const when = standing && (standing.finished ? 'Finished' : `Day ${standing.day} of ${PLAN_DAYS}`);
  return (
    <Card title={planType} aside={`${when ?? duration} · ${describeEngine(plan)}`} className="wrap-anywhere">
      <div className="grid gap-5">
        {standing && (
          <ProgressBar label="Days of the plan" percent={Math.round((100 * standing.day) / PLAN_DAYS)} />
        )}
        <div className="grid gap-x-8 gap-y-4 md:grid-cols-3">
          <Lines title="Focus areas" lines={focusAreas} />
          <Lines title="Expected outcomes" lines={expectedOutcomes} />
          <Lines title="Success metrics" lines={successMetrics} />
        </div>
        {!locked && (
          <div className="flex flex-wrap gap-2">
            {!standing && (
              <ActionButton onPress={activate} pendingLabel="Activating...">
                Activate AI Coaching
              </ActionButton>
            )}
            <Button variant="secondary" onClick={onEdit}>
              Edit plan
            </Button>
            <ConfirmButton
              label="Generate New Plan"
              confirm="Clear this plan"
              onConfirm={() => api('DELETE /api/ai-coach/plan')}
            >
              <p className="text-muted">{spell`This clears the plan, with your edits, ticks and reviews. Your practice and outcomes stay.`}</p>
            </ConfirmButton>
          </div>
        )}
      </div>
    </Card>
  );
}
