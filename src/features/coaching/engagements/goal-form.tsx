import { useState, type ReactNode } from 'react';
import { GOAL_STAGES } from '#domain/coaching/engagements/labels.ts';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { optionsFrom, Select } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import type { Engagement } from './types.ts';

type Goal = Engagement['goals'][number];
export type Save = (goalId: string, body: Partial<Omit<Goal, 'id'>>) => Promise<unknown>;

export default function GoalForm({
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
