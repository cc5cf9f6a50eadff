import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import { toast } from '#ui/toasts.tsx';

type Report = Reply<'GET /api/admin/clients/{id}/reports'>['reports'][number];

export default function SuggestForm({
  id,
  report,
  onSent,
}: {
  id: string;
  report: Report;
  onSent: () => void;
}): ReactNode {
  const { seatId, company, shown, suggestion } = report;
  const { goals = '', progress = '' } =
    (suggestion?.state === 'waiting' ? suggestion : (shown ?? suggestion)) ?? {};
  const send = useEdits({ goals, progress }, async ({ whole }) => {
    await api('PUT /api/admin/clients/{id}/reports/{seatId}', { params: { id, seatId }, body: whole });
    toast('success', 'Sent for their approval');
    onSent();
  });
  return (
    <Form onSubmit={send}>
      <p className="text-muted">
        This goes to your client, who can reword it. {company} sees none of it until they approve.
      </p>
      <DraftArea
        draft={`suggestion.${seatId}.goals`}
        name="goals"
        label="Goals agreed with the sponsor"
        rows={3}
        defaultValue={goals}
      />
      <DraftArea
        draft={`suggestion.${seatId}.progress`}
        name="progress"
        label="Progress on them"
        rows={6}
        defaultValue={progress}
      />
      <Submit pendingLabel="Sending...">Send for approval</Submit>
    </Form>
  );
}
