import { lazy, type ReactNode } from 'react';
import { GOAL_STAGES, MOST_GOALS } from '#domain/coaching/engagements/labels.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import type { Save } from './goal-form.tsx';
import type { Engagement } from './types.ts';

const GoalForm = lazy(() => import('./goal-form.tsx'));

const TONES = { agreed: 'muted', 'under-way': 'mind', reached: 'good' } as const;

/** Client and coach both write these. */
export function Goals({
  engagement: { id, goals, closedOn, company },
  save,
}: {
  engagement: Engagement;
  save: Save;
}): ReactNode {
  if (closedOn && goals.length === 0) return null;
  return (
    <Card title="Goals" aside={company && 'The sponsor does not see these'}>
      {goals.length === 0 && (
        <p className="mb-4 text-muted">
          None yet. Two or three are enough, and client and coach can both write them.
        </p>
      )}
      <ul className="-mt-2 divide-y">
        {goals.map((goal) => (
          <li key={goal.id} className="flex items-center gap-3 py-3">
            <div className="grid min-w-0 flex-1 justify-items-start gap-1.5">
              <p className="wrap-anywhere">{goal.text}</p>
              <Badge tone={TONES[goal.stage]}>{GOAL_STAGES[goal.stage]}</Badge>
            </div>
            <DialogButton variant="quiet" label="Edit" title="Edit the goal">
              {(close) => <GoalForm draft={goal.id} goal={goal} save={save} onSaved={close} />}
            </DialogButton>
          </li>
        ))}
      </ul>
      {!closedOn && goals.length < MOST_GOALS && (
        <DialogButton label="Add a goal">
          {(close) => <GoalForm draft={id} save={save} onSaved={close} />}
        </DialogButton>
      )}
    </Card>
  );
}
