import type { ReactNode } from 'react';
import { describeSession } from '#domain/calendar/booking/when.ts';
import { spell } from '#domain/place/spelling.ts';
import { JoinMeeting } from '#features/calendar/public.ts';
import type { Reply } from '#lib/api/types.ts';
import { Badge } from '#ui/badge.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';

type Session = Reply<'GET /api/sessions/{id}/page' | 'GET /api/admin/clients/{id}/sessions/{sessionId}'>;

interface Props {
  session: Session;
  /** Whom the reader meets. */
  other: string;
  timeZone: string;
  children?: ReactNode;
}

export function SessionHeader({ session, other, timeZone, children }: Props): ReactNode {
  const { title, isCancelled, meetingUrl } = session;
  const actions = (
    <>
      {meetingUrl && <JoinMeeting url={meetingUrl} />}
      {children}
    </>
  );
  return (
    <ScreenHeader
      title={`${title} with ${other}`}
      above={describeSession(session, timeZone)}
      actions={isCancelled ? <Badge tone="bad">{spell`Cancelled`}</Badge> : actions}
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
