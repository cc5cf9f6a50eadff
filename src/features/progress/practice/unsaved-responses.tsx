import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { formatDate } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Typed } from '#lib/drafts/field-draft.ts';
import { leftDrafts, type LeftDraft } from '#lib/drafts/hold.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextArea } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { useSavedText } from '#ui/form/use-saved-text.ts';
import { toast } from '#ui/toasts.tsx';
import { type Today } from './queries.ts';
import { responseDraft } from './save-activity.ts';

/** Drafts of responses to activities that are no longer today's, and so have no page to come back to. */
export default function UnsavedResponses({ today }: { today: Today }): ReactNode {
  const listed = today.activities.map(({ id }) => responseDraft(today.today, id));
  const { data = [] } = useQuery({
    queryKey: ['browser: unsaved responses', today.today],
    queryFn: () => leftDrafts<Typed>((name) => name.startsWith('practice.') && !listed.includes(name)),
    gcTime: 0,
    staleTime: 'static',
  });
  return [...new Map(data.map((draft) => [draft.name, draft])).values()].map((draft) => (
    <UnsavedResponse key={draft.name} left={draft} />
  ));
}

function UnsavedResponse({ left: { name, label, value } }: { left: LeftDraft<Typed> }): ReactNode {
  const [, date = '', id = ''] = name.split('.');
  const draft = useSavedText(name, value.base, label);
  const [isSettled, setSettled] = useState(false);
  if (isSettled) return null;

  async function save(): Promise<void> {
    await draft.save((response, was) =>
      api('PATCH /api/practice/days/{date}/activities/{id}', {
        params: { date, id },
        body: { response, was: { response: was } },
      }),
    );
    toast('success', 'Response saved', `It is in your history, under ${formatDate(date, 'weekday')}.`);
    setSettled(true);
  }

  function discard(): void {
    draft.forget();
    setSettled(true);
  }

  return (
    <Card title={label} aside={`Not saved, from ${formatDate(date, 'weekday')}`}>
      <Form onSubmit={save}>
        <TextArea name="response" label="Your response" rows={4} {...draft.field} notice={null} />
        <div className="flex flex-wrap gap-2">
          <Submit size="regular" pendingLabel="Saving...">
            Save Response
          </Submit>
          <Button variant="secondary" onClick={discard}>
            Discard
          </Button>
        </div>
      </Form>
    </Card>
  );
}
