import type { ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { EVENT_FORMATS, EVENT_TYPES } from '#domain/programme/events/kinds.ts';
import { formatMoment } from '#domain/time/format.ts';
import { People } from '#features/calendar/public.ts';
import { api } from '#lib/api/api.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Checkbox } from '#ui/form/fields.tsx';
import type { FormValues } from '#ui/form/form.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { PagedTable, TwoLines } from '#ui/table.tsx';
import { EventForm, type EventRow } from './event-form.tsx';

function statusOf({ cancelled, isOver, replayUrl, repeats }: EventRow): string {
  if (cancelled) return spell`Cancelled`;
  if (isOver) return replayUrl ? 'Over, with a replay' : 'Over';
  return repeats ? `Monthly, ${repeats}` : '';
}

export function StaffEvents(): ReactNode {
  const events = usePages('GET /api/admin/events');
  const timeZone = events.data?.pages[0]?.timeZone;
  const create = timeZone && (
    <DialogButton label="New event" variant="primary">
      {(close) => <EventForm timeZone={timeZone} onSaved={close} />}
    </DialogButton>
  );
  return (
    <Card title="Events" aside={create}>
      <PagedTable
        caption="Events"
        query={events}
        empty={
          <Empty title="No events yet">
            Every plan includes monthly group coaching, so start with that and set it to repeat.
          </Empty>
        }
        columns={[
          {
            heading: 'Event',
            cell: ({ title, type, format }) => (
              <TwoLines first={title} second={`${EVENT_TYPES[type]}, ${EVENT_FORMATS[format]}`} />
            ),
          },
          {
            heading: 'When',
            cell: (event) => (
              <TwoLines first={formatMoment(event.start, timeZone)} second={statusOf(event)} />
            ),
          },
          {
            heading: 'Seats',
            cell: ({ going, capacity, waiting }) => (
              <TwoLines first={`${going} of ${capacity}`} second={waiting > 0 && `${waiting} waiting`} />
            ),
          },
          { heading: 'Actions', cell: (event) => <Actions event={event} /> },
        ]}
      />
    </Card>
  );
}

function Actions({ event }: { event: EventRow }): ReactNode {
  const { id, title, cancelled, isOver } = event;

  async function cancel({ reason = '', endSeries }: FormValues): Promise<void> {
    await api('POST /api/admin/events/{id}/cancel', {
      params: { id },
      body: { reason, endSeries: Boolean(endSeries) },
    });
  }

  return (
    <div className="-my-2.5 -ml-2 flex flex-wrap [&>button]:px-2">
      <DialogButton label="Attendees" title={title} variant="quiet">
        {() => <Attendees id={id} />}
      </DialogButton>
      {!cancelled && (
        <DialogButton label="Edit" title="Edit event" variant="quiet">
          {(close) => <EventForm event={event} timeZone={event.timeZone} onSaved={close} />}
        </DialogButton>
      )}
      {!cancelled && !isOver && (
        <ConfirmButton
          label="Cancel"
          title={`Cancel ${title}?`}
          confirm="Cancel the event"
          variant="quiet"
          onConfirm={cancel}
        >
          <DraftArea
            draft={`cancel-event.${id}`}
            name="reason"
            label="What to tell those who registered (optional)"
            rows={3}
          />
          {event.repeats && <Checkbox name="endSeries" label="End the monthly series too" />}
        </ConfirmButton>
      )}
    </div>
  );
}

function Attendees({ id }: { id: string }): ReactNode {
  const attendees = useRead('GET /api/admin/events/{id}/attendees', { params: { id } });
  return (
    <Loaded query={attendees}>
      {({ going, waiting }) => (
        <>
          <People title="Coming" people={going} />
          <People title="Waiting" people={waiting} />
        </>
      )}
    </Loaded>
  );
}
