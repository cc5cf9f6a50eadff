import type { ReactNode } from 'react';
import { CalendarFeed } from '#features/calendar/public.ts';
import { Locked } from '#features/members/public.ts';
import { usePages } from '#lib/api/use-pages.ts';
import { useRead } from '#lib/api/use-read.ts';
import { useTab } from '#lib/use-tab.ts';
import { Few } from '#ui/few.tsx';
import { Paged } from '#ui/paged.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { Tabs } from '#ui/tabs.tsx';
import { EventCard } from './event-card.tsx';

export default function EventsScreen(): ReactNode {
  const [tab, setTab] = useTab(['upcoming', 'past', 'feed']);
  const listing = useRead('GET /api/events');
  return (
    <>
      <ScreenHeader title="Events" above="Workshops, consultations and monthly group coaching" />
      <Loaded query={listing}>
        {({ locked, events, timeZone }) => {
          const closed = locked && (
            <Locked benefit="groupCoaching">
              Bring a decision to the monthly call, and join workshops and consultations in between.
            </Locked>
          );
          const upcoming = (
            <div className="grid gap-4">
              {events.length === 0 && !locked && (
                <Empty title="Nothing is scheduled just now">
                  New events appear here as soon as they have a date.
                </Empty>
              )}
              <Few first={4}>
                {events.map((event) => (
                  <EventCard key={event.id} event={event} timeZone={timeZone} />
                ))}
              </Few>
              {closed}
            </div>
          );
          return (
            <Tabs
              label="Events"
              selected={tab}
              onSelect={setTab}
              tabs={[
                { id: 'upcoming', label: 'Upcoming', panel: upcoming },
                {
                  id: 'past',
                  label: 'Past events',
                  panel: tab === 'past' && <PastEvents timeZone={timeZone} closed={closed} />,
                },
                { id: 'feed', label: 'Calendar feed', panel: <CalendarFeed /> },
              ]}
            />
          );
        }}
      </Loaded>
    </>
  );
}

function PastEvents({ timeZone, closed }: { timeZone: string; closed: ReactNode }): ReactNode {
  const past = usePages('GET /api/past-events');
  return (
    <Paged
      query={past}
      empty={
        closed || (
          <Empty title="No past events yet">
            Register for an event, and its replay will be here afterwards.
          </Empty>
        )
      }
    >
      {(events) => (
        <Few first={4}>
          {events.map((event) => (
            <EventCard key={event.id} event={event} timeZone={timeZone} isOver />
          ))}
        </Few>
      )}
    </Paged>
  );
}
