import { useState, type ReactNode } from 'react';
import { STEP_KINDS } from '#domain/coaching/engagements/labels.ts';
import { dateAt, dayIndex } from '#domain/time/day-index.ts';
import { api } from '#lib/api/api.ts';
import { Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import type { CoachFormProps } from './types.ts';

export default function NewStepForm({
  params,
  view: { subjects, today },
  onSaved,
}: CoachFormProps): ReactNode {
  const [stepId] = useState(() => crypto.randomUUID());
  async function add({ place, dueOn = '' }: FormValues): Promise<void> {
    const { kind, id: subject } = subjects[Number(place)] ?? { kind: 'form', id: '' };
    await api('PUT /api/admin/clients/{id}/engagements/{engagementId}/steps/{stepId}', {
      params: { ...params, stepId },
      body: { kind, subject, dueOn },
    });
    onSaved();
  }
  const options = subjects.map(({ kind, title }, place) => ({
    value: String(place),
    label: `${STEP_KINDS[kind]}: ${title}`,
  }));
  return (
    <Form onSubmit={add}>
      <Select
        name="place"
        label="Step"
        options={options}
        hint="It goes into their day now. To set an action, use Overview."
      />
      <TextField
        name="dueOn"
        label="Due"
        type="date"
        min={today}
        defaultValue={dateAt(dayIndex(today) + 7)}
        required
      />
      <Submit pendingLabel="Adding...">Add</Submit>
    </Form>
  );
}
