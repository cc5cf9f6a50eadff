import { lazy, type ReactNode } from 'react';
import { formatDay } from '#domain/time/format.ts';
import { ReportWords } from '#features/members/public.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';

const SuggestForm = lazy(() => import('./suggest-form.tsx'));

const STATES = {
  waiting: 'is waiting for their approval',
  approved: 'was approved as it is',
  answered: 'was reworded, declined or withdrawn',
};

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
