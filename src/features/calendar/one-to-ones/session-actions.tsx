import { lazy, type ReactNode } from 'react';
import { describeNotice } from '#domain/calendar/one-to-ones/notice.ts';
import { api } from '#lib/api/api.ts';
import { reloadAndThrow } from '#lib/api/query-client.ts';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { JoinMeeting } from '../agenda/join-meeting.tsx';
import type { Session } from './session-list.tsx';

const BookForm = lazy(() => import('./book-form.tsx'));

interface Props {
  session: Session;
  timeZone: string;
  /** Whether their plan can be booked with just now. */
  hasPlan: boolean;
}

export function SessionActions({ session, timeZone, hasPlan }: Props): ReactNode {
  const { id, kind, paidBy, isLate, hasBegun, cancelNoticeHours } = session;
  const isCredit = paidBy === 'credit';
  // If the notice passes while this is open, the refusal reloads it, and they are asked again in other words.
  const cancel = (): Promise<unknown> =>
    api('DELETE /api/sessions/{id}', { params: { id }, query: isLate ? { late: 'spend' } : {} }).catch(
      reloadAndThrow,
    );
  return (
    <>
      <JoinMeeting url={session.meetingUrl} />
      {(hasPlan || isCredit) && !isLate && !hasBegun && (
        <DialogButton label="Move" title="Choose a new time">
          {(close) => <BookForm kind={kind} timeZone={timeZone} moving={session} onBooked={close} />}
        </DialogButton>
      )}
      {!hasBegun && (
        <ConfirmButton
          label="Cancel"
          title="Cancel this session?"
          confirm={isLate ? `Cancel and lose the ${isCredit ? 'credit' : 'session'}` : 'Cancel the session'}
          variant="quiet"
          onConfirm={cancel}
        >
          <p>
            {isLate
              ? `It begins in less than ${describeNotice(cancelNoticeHours)}, so ${isCredit ? 'your credit is spent' : 'it counts against your allowance'} even if you cancel. Only your coach can move it now.`
              : `${isCredit ? 'You get your credit back' : 'It goes back into your allowance'}, and your coach is told.`}
          </p>
        </ConfirmButton>
      )}
    </>
  );
}
