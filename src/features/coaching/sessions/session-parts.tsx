import type { ReactNode } from 'react';
import { describeSession } from '#domain/calendar/booking/when.ts';
import { spell } from '#domain/place/spelling.ts';
import type { Reply } from '#lib/api/types.ts';
import { Badge } from '#ui/badge.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';

type Session = Reply<'GET /api/sessions/{id}/page' | 'GET /api/admin/clients/{id}/sessions/{sessionId}'>;

const CAME = { attended: <Badge tone="good">Attended</Badge>, missed: <Badge tone="caution">Missed</Badge> };

export function SessionHeader(props: { session: Session; other: string; timeZone: string }): ReactNode {
  const { session, other, timeZone } = props;
  const { title, isCancelled, attendance } = session;
  return (
    <ScreenHeader
      title={`${title} with ${other}`}
      above={describeSession(session, timeZone)}
      actions={isCancelled ? <Badge tone="bad">{spell`Cancelled`}</Badge> : attendance && CAME[attendance]}
    />
  );
}

/** What the member wrote when they booked. */
export function writtenAtBooking({ topic, answers }: Session): ReactNode {
  const lines = [{ question: 'To work on', answer: topic }, ...answers].filter(({ answer }) => answer);
  return (
    lines.length > 0 && (
      <dl className="grid gap-4">
        {lines.map(({ question, answer }) => (
          <div key={question} className="grid gap-1 wrap-anywhere">
            <dt className="text-sm text-muted">{question}</dt>
            <dd className="whitespace-pre-line">{answer}</dd>
          </div>
        ))}
      </dl>
    )
  );
}
