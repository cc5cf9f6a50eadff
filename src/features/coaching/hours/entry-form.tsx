import { useState, type ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';

/** With a comma or a point. What is no number goes as null, which the API refuses by name. */
const numberIn = (typed = ''): number => Number(typed.replace(',', '.'));

export default function EntryForm({ onSaved }: { onSaved: () => void }): ReactNode {
  const [id] = useState(() => crypto.randomUUID());

  async function save({
    name = '',
    email = '',
    startsOn = '',
    endsOn,
    ...figures
  }: FormValues): Promise<void> {
    const body = {
      ...{ name, email, startsOn, endsOn: endsOn || startsOn },
      groupSize: numberIn(figures.groupSize),
      paidHours: numberIn(figures.paidHours),
      freeHours: numberIn(figures.freeHours),
    };
    await api('PUT /api/admin/coaching-log/entries/{id}', { params: { id }, body });
    onSaved();
  }

  return (
    <Form onSubmit={save}>
      <TextField
        name="name"
        label="Client’s name"
        hint="For a group, one person in it."
        autoComplete="off"
        required
      />
      <TextField name="email" label="Their email" type="email" autoComplete="off" required />
      <TextField name="groupSize" label="People coached together" inputMode="numeric" defaultValue="1" />
      <div className="grid grid-cols-2 gap-4">
        <TextField name="startsOn" label="First day" type="date" required />
        <TextField name="endsOn" label="Last day (optional)" type="date" />
        <TextField name="paidHours" label="Paid hours" inputMode="decimal" />
        <TextField name="freeHours" label="Pro bono hours" inputMode="decimal" />
      </div>
      <Submit pendingLabel="Saving...">Add to my log</Submit>
    </Form>
  );
}
