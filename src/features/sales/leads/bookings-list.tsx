import { useState, type ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { capitalise } from '#domain/text/words.ts';
import { formatMoment } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { usePages, type Pages } from '#lib/api/use-pages.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { optionsFrom, Select } from '#ui/form/fields.tsx';
import type { FormValues } from '#ui/form/form.tsx';
import { Empty } from '#ui/states.tsx';
import { PagedTable, TwoLines, type Column } from '#ui/table.tsx';
import { toast } from '#ui/toasts.tsx';

type Page = Reply<'GET /api/admin/bookings'>;
type Booking = Page['items'][number];
type Shown = 'upcoming' | 'all';

interface Bookings {
  list: Pages<Page>;
  setShown: (shown: Shown) => void;
}

export function useBookings(): Bookings {
  const [show, setShown] = useState<Shown>('upcoming');
  const list = usePages('GET /api/admin/bookings', { query: { show } });
  return { list, setShown };
}

function CancelButton({ id, name, start }: Booking): ReactNode {
  async function cancel({ reason }: FormValues): Promise<void> {
    await api('POST /api/admin/bookings/{id}/cancel', { params: { id }, body: { reason } });
    toast('success', spell`Session cancelled`, `${name} has been told by email.`);
  }
  return (
    <ConfirmButton
      label="Cancel"
      title="Cancel this session?"
      confirm="Cancel the session"
      onConfirm={cancel}
    >
      <p>
        {name} is emailed, and {formatMoment(start)} can be booked again.
      </p>
      <DraftArea draft={`cancel-booking.${id}`} name="reason" label="What to tell them (optional)" rows={3} />
    </ConfirmButton>
  );
}

const COLUMNS: Column<Booking>[] = [
  {
    heading: 'With',
    cell: ({ name, email, leadId, memberId }) => (
      <TwoLines
        first={
          <a href={memberId ? paths.adminUser(memberId) : paths.adminLead(leadId)} className="link">
            {name}
          </a>
        }
        second={email}
      />
    ),
  },
  {
    heading: 'When',
    cell: ({ start }) => <span className="md:whitespace-nowrap">{formatMoment(start)}</span>,
  },
  {
    heading: 'Session',
    cell: ({ title, topic }) => (
      <TwoLines first={<span className="font-normal">{title}</span>} second={topic} />
    ),
  },
  {
    heading: 'Status',
    cell: (booking) => (
      <div className="flex flex-wrap items-center gap-3 wrap-normal">
        <Badge tone={booking.status === 'booked' ? 'good' : 'muted'}>{capitalise(booking.status)}</Badge>
        {booking.status === 'booked' && !booking.memberId && <CancelButton {...booking} />}
      </div>
    ),
  },
];

export function BookingsList({ list, setShown }: Bookings): ReactNode {
  const empty = (
    <Empty title="No sessions booked">
      Share your booking page. Strategy sessions and members’ sessions appear here.
    </Empty>
  );
  return (
    <Card>
      <div className="mb-6 sm:max-w-48">
        <Select
          name="show"
          label="Sessions"
          options={optionsFrom({ upcoming: 'To come', all: 'All, newest first' })}
          onChange={({ target }) => setShown(target.value as Shown)}
        />
      </div>
      <PagedTable caption="Booked sessions" columns={COLUMNS} query={list} empty={empty} />
    </Card>
  );
}
