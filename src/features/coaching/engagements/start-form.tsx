import { useState, type ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import { Choices, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { SponsorField } from './sponsor-field.tsx';
import type { ClientView } from './types.ts';

export default function StartForm({
  id,
  view,
  onSaved,
}: {
  id: string;
  view: ClientView;
  onSaved: () => void;
}): ReactNode {
  const [engagementId] = useState(() => crypto.randomUUID());
  async function start({ template = '', startsOn = '', companyId }: FormValues): Promise<void> {
    await api('PUT /api/admin/clients/{id}/engagements/{engagementId}', {
      params: { id, engagementId },
      body: { template, startsOn, companyId: companyId || null },
    });
    onSaved();
  }
  const options = view.templates.map(({ id, title, weeks }) => ({
    value: id,
    label: title,
    note: plural(weeks, 'week'),
  }));
  return (
    <Form onSubmit={start}>
      <Choices name="template" legend="Template" options={options} defaultValue={options[0]?.value} />
      <TextField
        name="startsOn"
        label="First day"
        type="date"
        defaultValue={view.today}
        hint="Its first steps reach them on that day."
        required
      />
      <SponsorField companies={view.companies} chosen={view.companies[0]?.id ?? ''} />
      <Submit pendingLabel="Starting...">Start</Submit>
    </Form>
  );
}
