import { withoutMember } from '#domain/programme/events/seating.ts';
import { paths } from '#domain/site/paths.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { events } from './collections.ts';
import { eventCalendar, listEvents, listPastEvents } from './list-events.ts';
import { cancelRegistration, registerRoute, releaseLapsedSeats, storeEvent } from './register.ts';
import { cancelEvent, changeEvent, createEvent } from './edit-events.ts';
import { listAttendees, listEventsForStaff } from './staff-lists.ts';
import { tendEvents } from './tend-events.ts';
import { checkTicket, readTicket, seatBuyer } from './tickets.ts';

export const eventsFeature = {
  part: 'events',
  routes: [
    listEvents,
    listPastEvents,
    eventCalendar,
    readTicket,
    registerRoute,
    cancelRegistration,
    listEventsForStaff,
    listAttendees,
    changeEvent,
    createEvent,
    cancelEvent,
  ],
  jobs: [tendEvents],
  collections: [events],
  personalData: [
    personal(events, {
      find: (db, { id }) =>
        ['going', 'waiting'].map((list) => events.in(db).where(list, 'array-contains', id)),
      show: ({ title, start }) => ({ title, start }),
      erase(dependencies, transaction, snapshot, person) {
        const event = snapshot.data();
        // Nobody is given a seat, and so a replay, at an event that is over.
        const waiting = event.end > dependencies.clock.now() ? event.waiting : [];
        storeEvent(
          dependencies,
          transaction,
          snapshot.id,
          event,
          withoutMember({ ...event, waiting }, person.id),
        );
      },
    }),
  ],
  onMember: { membershipChanged: releaseLapsedSeats, suspensionChanged: releaseLapsedSeats },
  checkSale: checkTicket,
  onPurchase: seatBuyer,
  attention: [
    {
      async count({ db, clock }) {
        const coaching = events.in(db).where('type', '==', 'coaching').where('cancelled', '==', false);
        return (await countOf(coaching.where('end', '>', clock.now()))) === 0 ? 1 : 0;
      },
      describe: () => 'No group coaching is scheduled, and every plan includes it',
      href: paths.adminProgramme,
    },
  ],
} satisfies Feature;
