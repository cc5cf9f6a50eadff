import { CalendarPlus, Clock, MapPin, Play, Repeat, UserRound, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeSession } from '#domain/calendar/booking/when.ts';
import { EVENT_FORMATS, EVENT_TYPES } from '#domain/programme/events/kinds.ts';
import { JoinMeeting } from '#features/calendar/public.ts';
import { api } from '#lib/api/api.ts';
import { download } from '#lib/api/download.ts';
import type { Reply } from '#lib/api/types.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Badge } from '#ui/badge.tsx';
import { ButtonLink } from '#ui/button.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DateTile } from '#ui/date-tile.tsx';
import { IconLines } from '#ui/icon-lines.tsx';
import { toast } from '#ui/toasts.tsx';

type ListedEvent = Reply<'GET /api/events'>['events'][number];

export function EventCard({
  event,
  timeZone,
  isOver,
}: {
  event: ListedEvent;
  timeZone: string;
  isOver?: boolean;
}): ReactNode {
  const { title, type, format, attendees, maxAttendees, isRegistered, waitingPosition } = event;
  return (
    <article
      aria-label={title}
      className="grid gap-x-10 gap-y-4 rounded-card border bg-surface p-5 sm:p-6 xl:grid-cols-[1fr_22rem]"
    >
      <div className="grid content-start gap-3">
        <div className="flex gap-4">
          <DateTile moment={event.start} timeZone={timeZone} />
          <div className="grid min-w-0 content-center gap-1.5">
            <h2 className="type-heading wrap-anywhere">{title}</h2>
            <p className="flex flex-wrap gap-1.5">
              <Badge tone="mind">{EVENT_TYPES[type]}</Badge>
              <Badge>{EVENT_FORMATS[format]}</Badge>
              {event.category && <Badge>{event.category}</Badge>}
              {isRegistered && !isOver && <Badge tone="good">Registered</Badge>}
              {waitingPosition > 0 && (
                <Badge tone="caution">Number {waitingPosition} on the waiting list</Badge>
              )}
            </p>
          </div>
        </div>
        <p className="wrap-anywhere whitespace-pre-line text-muted">{event.description}</p>
      </div>
      <div>
        <IconLines
          lines={[
            [Clock, describeSession(event, timeZone)],
            [Repeat, event.repeats && 'Repeats every month'],
            [UserRound, event.speaker],
            [MapPin, format === 'in-person' && event.location],
            [UsersRound, !isOver && `${attendees} of ${maxAttendees} seats taken`],
          ]}
        />
      </div>
      <div className="flex flex-wrap gap-2 max-sm:*:grow xl:col-span-2">
        {isOver ? <Replay url={event.replayUrl} /> : <Actions event={event} />}
      </div>
    </article>
  );
}

function Replay({ url }: { url: string }): ReactNode {
  if (!url)
    return <p className="text-sm text-muted">There is no replay yet. We will email you if one is added.</p>;
  return (
    <ButtonLink href={url} target="_blank" rel="noreferrer">
      <Play size={18} /> Watch Replay
    </ButtonLink>
  );
}

function Actions({ event }: { event: ListedEvent }): ReactNode {
  const { id, isRegistered, waitingPosition, attendees, maxAttendees, meetingUrl } = event;
  const params = { id };

  async function register(): Promise<void> {
    const { place } = await api('PUT /api/events/{id}/registration', { params });
    if (place === 'going')
      toast('success', 'You are registered', 'An invitation is on its way to your inbox.');
    else toast('info', 'You are on the waiting list', 'We will email you if a seat comes free.');
  }

  const cancel = (): Promise<unknown> => api('DELETE /api/events/{id}/registration', { params });
  const hasPlace = isRegistered || waitingPosition > 0;
  const leave = isRegistered ? 'Cancel Registration' : 'Leave Waiting List';
  const join = attendees < maxAttendees ? 'Register' : 'Join Waiting List';
  return (
    <>
      {meetingUrl && <JoinMeeting url={meetingUrl} />}
      {isRegistered && event.hasTicket ? (
        <ConfirmButton label={leave} confirm="Give up my seat" onConfirm={cancel}>
          <p>
            This does not refund your ticket. You can take a seat again while there is one. To ask for a
            refund, reply to your receipt.
          </p>
        </ConfirmButton>
      ) : (
        <ActionButton
          variant={hasPlace ? 'secondary' : 'primary'}
          pendingLabel="One moment..."
          onPress={hasPlace ? cancel : register}
        >
          {hasPlace ? leave : join}
        </ActionButton>
      )}
      <ActionButton
        variant="quiet"
        pendingLabel="Preparing..."
        onPress={() => download('GET /api/events/{id}/calendar', { params })}
      >
        <CalendarPlus size={18} /> Add to Calendar
      </ActionButton>
    </>
  );
}
