import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import { SponsorField } from './sponsor-field.tsx';
import type { CoachFormProps } from './types.ts';

export default function DetailsForm({ params, engagement, view, onSaved }: CoachFormProps): ReactNode {
  const { title, startsOn, endsOn, closedOn, companyId, company } = engagement;
  const save = useEdits({ title, startsOn, endsOn, companyId: companyId ?? '' }, async ({ changes }) => {
    const body = { ...changes, ...(changes.companyId === '' && { companyId: null }) };
    await api('PATCH /api/admin/clients/{id}/engagements/{engagementId}', { params, body });
    onSaved();
  });
  const setClosed = (isClosed: boolean): Promise<void> =>
    api('PUT /api/admin/clients/{id}/engagements/{engagementId}/closed', { params, body: { isClosed } }).then(
      onSaved,
    );

  if (closedOn)
    return (
      <Form onSubmit={() => setClosed(false)}>
        <p>
          The steps that were not done go back into their day. If it ended over a month ago, today becomes its
          last day.
        </p>
        <Submit pendingLabel="Opening...">Reopen it</Submit>
      </Form>
    );
  const hasLeft = companyId && !view.companies.some(({ id }) => id === companyId);
  const companies = [...view.companies, ...(hasLeft ? [{ id: companyId, title: company ?? '' }] : [])];
  return (
    <Form onSubmit={save}>
      <TextField name="title" label="Title" defaultValue={title} required />
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <TextField
          name="startsOn"
          label="First day"
          type="date"
          defaultValue={startsOn}
          hint="Steps still to come move with it."
          required
        />
        <TextField
          name="endsOn"
          label="Last day"
          type="date"
          defaultValue={endsOn}
          hint="They spread out or close up to fit."
          required
        />
      </div>
      <SponsorField companies={companies} chosen={companyId ?? ''} />
      <Submit pendingLabel="Saving...">Save</Submit>
      <div className="grid justify-items-start gap-2 border-t pt-4">
        <p className="text-sm text-muted">
          Closing takes its steps out of their day, and keeps all that was written. You can reopen it.
        </p>
        <ActionButton variant="secondary" pendingLabel="Closing..." onPress={() => setClosed(true)}>
          Close the engagement
        </ActionButton>
      </div>
    </Form>
  );
}
