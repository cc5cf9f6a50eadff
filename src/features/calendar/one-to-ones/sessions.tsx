import { type UseQueryResult } from '@tanstack/react-query';
import { lazy, type ReactNode } from 'react';
import type { SessionKind } from '#domain/calendar/one-to-ones/allowance.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { ApprovalNotice, LapsedNotice } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { JoinMeeting } from '../agenda/join-meeting.tsx';
import { PastSessions } from './past-sessions.tsx';
import { SessionList, type Session } from './session-list.tsx';

const BookForm = lazy(() => import('./book-form.tsx'));

type Standing = Reply<'GET /api/sessions'>;

export function useSessions(): UseQueryResult<Standing> {
  return useRead('GET /api/sessions');
}

export function Sessions({ standing }: { standing: Standing }): ReactNode {
  const { lapsed, approval, allowance, usedThisMonth, brandSession, sessions, timeZone } = standing;
  const canBook = !lapsed && approval === 'approved';
  const upgrade = (
    <ButtonLink href={paths.subscription} variant="secondary">
      Upgrade Your Plan
    </ButtonLink>
  );
  const book = (kind: SessionKind, label: string): ReactNode =>
    canBook && (
      <DialogButton label={label} variant="primary">
        {(close) => <BookForm kind={kind} timeZone={timeZone} onBooked={close} />}
      </DialogButton>
    );

  return (
    <div className="grid gap-5">
      {lapsed ? <LapsedNotice /> : allowance > 0 && <ApprovalNotice approval={approval} />}
      <SessionList
        title="Coming up"
        sessions={sessions.filter(({ isOver }) => !isOver).toReversed()}
        timeZone={timeZone}
      >
        {(session) => <Actions session={session} timeZone={timeZone} canMove={canBook} />}
      </SessionList>
      {!lapsed && (
        <div className="grid gap-5 md:grid-cols-2">
          <Card title="One-to-one coaching">
            <p className="mb-4 text-muted">
              {allowance > 0
                ? `Your plan includes ${plural(allowance, 'session')} a month. You have ${Math.max(0, allowance - usedThisMonth) || 'none'} left this month.`
                : 'Your plan has no private sessions, and you can message your coach at any time.'}
            </p>
            {allowance > 0 ? book('coaching', 'Book a session') : upgrade}
          </Card>
          {standing.brandSessionName && (
            <Card title={standing.brandSessionName}>
              <p className="mb-4 text-muted">
                One long look, with the founder, at what you want to be known for and how to get there.
                {
                  {
                    locked: ' It comes with a higher plan.',
                    open: ' Your plan includes it once.',
                    booked: ' You have booked yours.',
                  }[brandSession]
                }
              </p>
              {
                { locked: upgrade, open: book('brand', 'Book your strategy session'), booked: null }[
                  brandSession
                ]
              }
            </Card>
          )}
        </div>
      )}
      <PastSessions
        of={standing}
        timeZone={timeZone}
        readPage={(cursor) => api('GET /api/sessions/earlier', { query: { cursor } })}
      />
    </div>
  );
}

function Actions({
  session,
  timeZone,
  canMove,
}: {
  session: Session;
  timeZone: string;
  canMove: boolean;
}): ReactNode {
  const cancel = (): Promise<unknown> => api('DELETE /api/sessions/{id}', { params: { id: session.id } });
  return (
    <>
      <JoinMeeting url={session.meetingUrl} />
      {canMove && (
        <DialogButton label="Move" title="Choose a new time">
          {(close) => <BookForm kind={session.kind} timeZone={timeZone} moving={session} onBooked={close} />}
        </DialogButton>
      )}
      <ConfirmButton
        label="Cancel"
        title="Cancel this session?"
        confirm="Cancel the session"
        variant="quiet"
        onConfirm={cancel}
      >
        <p>It goes back into your allowance, and your coach is told.</p>
      </ConfirmButton>
    </>
  );
}
