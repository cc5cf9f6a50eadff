import type { ReactNode } from 'react';
import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import type { CoachFormProps, Step } from './types.ts';

export default function StepForm({
  params,
  view: { today },
  step,
  onSaved,
}: CoachFormProps & { step: Step }): ReactNode {
  const isOpen = step.state === 'open';
  const setDue = (dueOn: string | null): Promise<void> =>
    api('PATCH /api/admin/clients/{id}/engagements/{engagementId}/steps/{stepId}', {
      params: { ...params, stepId: step.id },
      body: { dueOn },
    }).then(onSaved);
  const usual = isOpen && step.dueOn && step.dueOn >= today ? step.dueOn : dateAt(dayIndex(today) + 7);
  return (
    <Form onSubmit={({ dueOn = '' }) => setDue(dueOn)}>
      <TextField name="dueOn" label="Due" type="date" min={today} defaultValue={usual} required />
      <Submit pendingLabel="Saving...">{isOpen ? 'Save' : 'Put it in their day now'}</Submit>
      {step.state !== 'skipped' && (
        <ActionButton variant="quiet" pendingLabel="Skipping..." onPress={() => setDue(null)}>
          Skip this step
        </ActionButton>
      )}
    </Form>
  );
}
