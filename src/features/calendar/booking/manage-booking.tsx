import { Video } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { describeSession } from '#domain/calendar/booking/when.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { publicApi } from '#lib/api/public-api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Button, ButtonLink } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { Loaded } from '#ui/states.tsx';
import { takeFocus } from '#ui/take-focus.ts';
import { ChooseTime } from './choose-time.tsx';
import { useReply } from '#lib/api/use-reply.ts';

export type Booking = Reply<'GET /api/booking'>;

const HEADINGS: Record<Booking['status'], string> = {
  booked: 'You are booked in',
  cancelled: spell`This session is cancelled`,
  over: 'This session is over',
  unconfirmed: 'Confirm your session',
};

/** Opening the link only reads. Nothing changes until a button is pressed, so a mail scanner is harmless. */
export function LinkedBooking({ token }: { token: string }): ReactNode {
  const booking = useReply(useCallback(() => publicApi('GET /api/booking', { query: { token } }), [token]));
  return <Loaded query={booking}>{(found) => <ManageBooking token={token} initial={found} />}</Loaded>;
}

export function ManageBooking({ token, initial }: { token: string; initial: Booking }): ReactNode {
  const [booking, setBooking] = useState(initial);
  const [doing, setDoing] = useState<'move' | 'cancel'>();
  const isHost = new URLSearchParams(location.search).get('as') === 'host';
  const timeZone = isHost ? Intl.DateTimeFormat().resolvedOptions().timeZone : booking.timeZone;
  const stop = (): void => setDoing(undefined);

  function show(changed: Booking): void {
    setBooking(changed);
    stop();
  }

  if (doing === 'move') {
    return (
      <ChooseTime
        timeZone={timeZone}
        onSubmit={(when) =>
          publicApi('POST /api/booking/move', {
            body: { token, ...(isHost ? { start: when.start } : when) },
          }).then(show)
        }
      >
        <Submit pendingLabel="Moving...">Move to this time</Submit>
        <Button variant="quiet" onClick={stop}>
          Keep the time I have
        </Button>
      </ChooseTime>
    );
  }
  return (
    <div className="grid gap-4">
      <h2 key={booking.status} ref={takeFocus} tabIndex={-1} className="type-title">
        {HEADINGS[booking.status]}
      </h2>
      <p className="text-lg">{describeSession(booking, timeZone)}</p>
      {booking.status === 'unconfirmed' && (
        <Form onSubmit={() => publicApi('POST /api/booking/confirm', { body: { token } }).then(show)}>
          <Submit pendingLabel="Booking...">Confirm this time</Submit>
        </Form>
      )}
      {booking.status === 'booked' ? (
        <>
          <p className="text-muted">
            The invitation is in your email, with a link back to this page. We will remind you beforehand.
          </p>
          <div className="grid grid-cols-2 gap-3 sm:flex">
            <ButtonLink href={booking.meetingUrl} target="_blank" rel="noreferrer" className="col-span-2">
              <Video size={18} /> Join the call
            </ButtonLink>
            <Button variant="secondary" onClick={() => setDoing('move')}>
              Move
            </Button>
            <Button variant="secondary" onClick={() => setDoing('cancel')}>
              Cancel
            </Button>
          </div>
        </>
      ) : (
        <ButtonLink
          href={paths.book}
          variant={booking.status === 'unconfirmed' ? 'quiet' : 'primary'}
          className="justify-self-start"
        >
          Book another time
        </ButtonLink>
      )}
      <Dialog title="Cancel this session?" open={doing === 'cancel'} onClose={stop}>
        <Form onSubmit={() => publicApi('POST /api/booking/cancel', { body: { token } }).then(show)}>
          <p className="text-muted">
            The time will be offered to other people, and we will send you an email that takes it out of your
            calendar.
          </p>
          <Submit pendingLabel={spell`Cancelling...`}>Cancel the session</Submit>
          <Button variant="quiet" onClick={stop}>
            Keep it
          </Button>
        </Form>
      </Dialog>
    </div>
  );
}
