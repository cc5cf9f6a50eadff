import { lazy, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Loaded } from '#ui/states.tsx';
import { JoinMeeting } from '../agenda/join-meeting.tsx';
import { CreditLedger } from './credit-ledger.tsx';
import { CancelAsHost, MarkAttendance } from './host-actions.tsx';
import { PastSessions } from './past-sessions.tsx';
import { SessionList, type Session } from './session-list.tsx';

const BookForClient = lazy(() => import('./book-for-client.tsx'));

interface Props {
  client: { id: string; sessions: Session[]; earlierSessions: string | null };
}

const deviceZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

export function ClientSessions({ client: { id, sessions } }: Props): ReactNode {
  return (
    <SessionList
      title="Coming up"
      sessions={sessions.filter(({ isOver }) => !isOver).toReversed()}
      timeZone={deviceZone()}
      pageOf={(session) => paths.adminSession(id, session)}
    >
      {(session) => (
        <>
          <JoinMeeting url={session.meetingUrl} />
          {session.hasBegun ? (
            <MarkAttendance {...session} />
          ) : (
            <>
              <DialogButton label="Move" title="Choose a new time">
                {(close) => <BookForClient clientId={id} moving={session} onBooked={close} />}
              </DialogButton>
              <CancelAsHost id={session.id} />
            </>
          )}
        </>
      )}
    </SessionList>
  );
}

export function ClientCredits({ client: { id } }: Props): ReactNode {
  const asked = { params: { id }, gcTime: 0 };
  const standing = useRead('GET /api/admin/clients/{id}/allowance', asked);
  const credits = usePages('GET /api/admin/clients/{id}/credits', asked);
  const types = [
    ...(standing.data?.types.filter((type) => type.isInPlan || type.credits > 0) ?? []),
    ...(standing.data?.brandSession === 'open' ? [{ id: 'brand', title: 'Brand strategy session' }] : []),
  ];
  return (
    <Card title="Session credits">
      <Loaded query={standing}>{(found) => <CreditLedger credits={credits} standing={found} />}</Loaded>
      {standing.data && (
        <div className="mt-4">
          {types.length > 0 ? (
            <DialogButton label="Book a session" title="Book a session for them">
              {(close) => <BookForClient clientId={id} types={types} onBooked={close} />}
            </DialogButton>
          ) : (
            <p className="text-muted">
              You can book for them once they have a credit, or a plan with sessions.
            </p>
          )}
        </div>
      )}
    </Card>
  );
}

export function ClientPastSessions({ client }: Props): ReactNode {
  return (
    <PastSessions
      of={client}
      pageOf={(session) => paths.adminSession(client.id, session)}
      timeZone={deviceZone()}
      readPage={(cursor) =>
        api('GET /api/admin/clients/{id}/sessions', { params: { id: client.id }, query: { cursor } })
      }
    >
      {(session) => <MarkAttendance {...session} />}
    </PastSessions>
  );
}
