import type { ReactNode } from 'react';
import { describeSession } from '#domain/calendar/booking/when.ts';
import type { Reply } from '#lib/api/types.ts';
import { Card } from '#ui/card.tsx';
import { DateTile } from '#ui/date-tile.tsx';

export type Session = Reply<'GET /api/sessions'>['sessions'][number];

interface ListProps {
  title: string;
  sessions: Session[];
  timeZone: string;
  /** Where a session's own page is. */
  pageOf: (id: string) => string;
  children?: (session: Session) => ReactNode;
}

export function SessionList({ title, sessions, timeZone, pageOf, children }: ListProps): ReactNode {
  if (sessions.length === 0) return null;
  return (
    <Card title={title}>
      <ul className="grid gap-5">
        {sessions.map((session) => (
          <li key={session.id} className="flex flex-wrap items-center gap-4">
            <DateTile moment={session.start} timeZone={timeZone} />
            <div className="min-w-48 flex-1 wrap-anywhere">
              <a href={pageOf(session.id)} className="link font-semibold">
                {session.title}
                {session.hostName && ` with ${session.hostName}`}
              </a>
              <p className="text-sm text-muted">{describeSession(session, timeZone)}</p>
              <p className="text-sm">{session.topic}</p>
              {session.answers.map(({ question, answer }) => (
                <p key={question} className="mt-1 text-sm whitespace-pre-line">
                  <span className="text-muted">{question}</span> {answer}
                </p>
              ))}
            </div>
            {children && (
              <div className="flex flex-wrap gap-2 empty:hidden max-sm:w-full max-sm:*:grow">
                {children(session)}
              </div>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
