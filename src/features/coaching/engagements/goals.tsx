import { useState, type ReactNode } from 'react';
import { GOAL_STAGES, MOST_GOALS } from '#domain/coaching/engagements/labels.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { optionsFrom, Select } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import type { Engagement } from './types.ts';

type Goal = Engagement['goals'][number];
type Save = (goalId: string, body: Partial<Omit<Goal, 'id'>>) => Promise<unknown>;

const TONES = { agreed: 'muted', 'under-way': 'mind', reached: 'good' } as const;

function GoalForm({
  draft,
  goal,
  save,
  onSaved,
}: {
  draft: string;
  goal?: Goal;
  save: Save;
  onSaved: () => void;
}): ReactNode {
  const [id] = useState(() => goal?.id ?? crypto.randomUUID());
  const submit = useEdits<Omit<Goal, 'id'>>(goal, async ({ changes, whole }) => {
    refuseFields({ text: !goal && !whole.text.trim() && 'Write the goal first' });
    await save(id, goal ? changes : whole);
    onSaved();
  });
  return (
    <Form onSubmit={submit}>
      <DraftArea
        draft={`goal.${draft}`}
        name="text"
        label="The goal"
        rows={3}
        defaultValue={goal?.text}
        hint={goal ? 'Empty it to remove the goal.' : 'What will be different by the end?'}
      />
      {goal && (
        <Select
          name="stage"
          label="How it stands"
          options={optionsFrom(GOAL_STAGES)}
          defaultValue={goal.stage}
        />
      )}
      <Submit pendingLabel="Saving...">Save</Submit>
    </Form>
  );
}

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
