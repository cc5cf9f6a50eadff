import type { Feature } from '#platform/feature.ts';
import { exempt, personal } from '#platform/personal-data/declare.ts';
import { bookSession } from './book-session.ts';
import { readBooking, viewBooking } from './booking-view.ts';
import { cancelBooking, moveBooking } from './change-booking.ts';
import { bookedCells, bookings, calendarCopies, diaries } from './collections.ts';
import { readHours, resetHours, saveHours } from './hours.ts';
import { remindOfBooking, tellHost } from './letters.ts';
import { copyOwnerCalendar } from './owner-calendar.ts';
import { holdCells, listSlots } from './slots.ts';
import { callOffBooking, listBookings } from './staff-bookings.ts';

export const booking = {
  routes: [
    listSlots,
    readBooking,
    bookSession,
    moveBooking,
    cancelBooking,
    readHours,
    saveHours,
    resetHours,
    listBookings,
    callOffBooking,
  ],
  jobs: [copyOwnerCalendar, remindOfBooking],
  collections: [bookings, bookedCells, calendarCopies, diaries],
  personalData: [
    personal(bookings, {
      find: (db, { id, verifiedEmail }) => [
        bookings.in(db).where('memberId', '==', id),
        ...(verifiedEmail ? [bookings.in(db).where('email', '==', verifiedEmail)] : []),
      ],
      async erase(dependencies, transaction, snapshot) {
        const held = snapshot.data();
        transaction.delete(snapshot.ref);
        if (viewBooking(dependencies, held).status !== 'booked') return;
        holdCells(dependencies, transaction, { from: held });
        const cancelled = { ...held, status: 'cancelled' as const, sequence: held.sequence + 1, topic: '' };
        await tellHost(dependencies, transaction, snapshot.id, cancelled, 'cancelled');
      },
    }),
    exempt(bookedCells, 'It holds times, and not who has them.'),
    exempt(diaries, 'It holds the working hours of staff.'),
    exempt(calendarCopies, 'It holds only when the owner is busy.'),
  ],
} satisfies Feature;
