import type { ReactNode } from 'react';
import { formatDay } from '#domain/time/format.ts';
import { ReportWords } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import { toast } from '#ui/toasts.tsx';

type Report = Reply<'GET /api/admin/clients/{id}/reports'>['reports'][number];

const STATES = {
  waiting: 'is waiting for their approval',
  approved: 'was approved as it is',
  answered: 'was reworded, declined or withdrawn',
};

function SuggestForm({ id, report, onSent }: { id: string; report: Report; onSent: () => void }): ReactNode {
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

export function ClientReports({ id }: { id: string }): ReactNode {
  const { data } = useRead('GET /api/admin/clients/{id}/reports', { params: { id }, gcTime: 0 });
  return data?.reports.map((report) => {
    const { seatId, company, isShown, shown, suggestion } = report;
    const words = shown ?? (suggestion?.state === 'approved' ? suggestion : null);
    return (
      <Card key={seatId} title={`Report for ${company}`}>
        <div className="grid justify-items-start gap-4">
          {words ? (
            <ReportWords title="What the sponsor reads" {...words} />
          ) : (
            <p className="text-muted">
              {isShown
                ? 'They show the sponsor words of their own, which they have not opened to you.'
                : 'The sponsor sees their attendance, and no words yet.'}
            </p>
          )}
          {suggestion && (
            <p className="text-muted">
              Your draft of {formatDay(suggestion.at)} {STATES[suggestion.state]}.
            </p>
          )}
          <DialogButton label="Draft the report">
            {(close) => <SuggestForm id={id} report={report} onSent={close} />}
          </DialogButton>
        </div>
      </Card>
    );
  });
}
