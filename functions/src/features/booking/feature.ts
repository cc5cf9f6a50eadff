import type { Feature } from '#platform/feature.ts';
import { exempt, personal } from '#platform/personal-data/declare.ts';
import { bookSession } from './book-session.ts';
import { readBooking, viewBooking } from './booking-view.ts';
import { cancelBooking, moveBooking } from './change-booking.ts';
import { bookedCells, bookings, calendarCopies } from './collections.ts';
import { remindOfBooking, tellOwner } from './letters.ts';
import { copyOwnerCalendar } from './owner-calendar.ts';
import { holdCells, listSlots } from './slots.ts';

export const booking = {
  routes: [listSlots, readBooking, bookSession, moveBooking, cancelBooking],
  jobs: [copyOwnerCalendar, remindOfBooking],
  collections: [bookings, bookedCells, calendarCopies],
  personalData: [
    personal(bookings, {
      find: (db, { verifiedEmail }) =>
        verifiedEmail ? bookings.in(db).where('email', '==', verifiedEmail) : [],
      async erase(dependencies, transaction, snapshot) {
        const held = snapshot.data();
        transaction.delete(snapshot.ref);
        if (viewBooking(dependencies, held).status !== 'booked') return;
        holdCells(dependencies, transaction, { from: held });
        const cancelled = { ...held, status: 'cancelled' as const, sequence: held.sequence + 1, topic: '' };
        await tellOwner(dependencies, transaction, snapshot.id, cancelled, 'cancelled');
      },
    }),
    exempt(bookedCells, 'It holds times, and not who has them.'),
    exempt(calendarCopies, 'It holds only when the owner is busy.'),
  ],
} satisfies Feature;
