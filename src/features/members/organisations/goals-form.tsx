import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { TextArea } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import { toast } from '#ui/toasts.tsx';
import type { OwnCompanies } from './replies.ts';
import { WhatTheySee } from './what-they-see.tsx';

interface Props {
  seat: OwnCompanies['seats'][number];
  onDone: () => void;
}

/** All that a company sees of a member, with the one part of it that is theirs to write. */
export default function GoalsForm({ seat: { id, company, goals }, onDone }: Props): ReactNode {
  const save = useEdits({ goals }, async ({ whole }) => {
    await api('PUT /api/seats/{id}/goals', { params: { id }, body: whole });
    toast('success', whole.goals.trim() ? `${company} can see these goals` : `${company} sees no goals`);
    onDone();
  });
  return (
    <Form onSubmit={save}>
      <WhatTheySee company={company} />
      <TextArea
        name="goals"
        label="Goals to show it (optional)"
        hint="Its sponsors read these words beside your name. Clear them to take them back."
        defaultValue={goals}
      />
      <Submit pendingLabel="Saving...">Save</Submit>
    </Form>
  );
}
