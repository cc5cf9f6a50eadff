import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatMoment } from '#domain/time/format.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { Card } from '#ui/card.tsx';
import { Paged } from '#ui/paged.tsx';
import { CancelAsHost, MarkAttendance } from './host-actions.tsx';

type Row = Reply<'GET /api/admin/desk'>['sessions'][number];

function Line({ session, children }: { session: Row; children?: ReactNode }): ReactNode {
  const { id, memberId, isClient, name, title, start } = session;
  return (
    <>
      <div className="flex items-center">
        <p className="mr-auto font-semibold">{formatMoment(start)}</p>
        {children}
      </div>
      <p>
        {memberId && isClient ? (
          <a href={paths.adminSession(memberId, id)} className="link">
            {title}
          </a>
        ) : (
          title
        )}{' '}
        with{' '}
        {memberId && isClient ? (
          <a href={paths.adminClient(memberId)} className="link">
            {name}
          </a>
        ) : (
          name
        )}
      </p>
    </>
  );
}

/** What is next for one member of staff, and what they have yet to mark. */
export function HostDiary({ sessions }: { sessions: Row[] }): ReactNode {
  const unmarked = usePages('GET /api/admin/sessions/unmarked');
  return (
    <div className="grid gap-5 text-[0.9375rem] wrap-anywhere">
      <Card title="Next sessions">
        {sessions.length === 0 && <p className="text-muted">Nothing is booked.</p>}
        <ul className="grid gap-4">
          {sessions.map((session) => (
            <li key={session.id}>
              <Line session={session}>
                {session.memberId && !session.isClient && (
                  <div className="-my-2.5">
                    <CancelAsHost id={session.id} />
                  </div>
                )}
                <a href={session.meetingUrl} target="_blank" rel="noreferrer" className="link">
                  Join
                </a>
              </Line>
            </li>
          ))}
        </ul>
      </Card>
      <Card title="Did they come?">
        <Paged query={unmarked} empty={<p className="text-muted">No session is waiting to be marked.</p>}>
          {(rows) => (
            <ul className="grid gap-4">
              {rows.map((session) => (
                <li key={session.id}>
                  <Line session={session} />
                  <div className="mt-2 grid grid-cols-2 gap-2">
                    <MarkAttendance id={session.id} />
                  </div>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </Card>
    </div>
  );
}
