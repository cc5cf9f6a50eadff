import { MINUTE } from '#domain/time/durations.ts';
import { readLot, returnCredit } from '#functions/features/members/public.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { viewBooking } from './booking-view.ts';
import { bookingRequests, bookings } from './collections.ts';
import { addErasedTime } from './erased-time.ts';
import { tellHostOfErasure } from './letters.ts';
import { holdCells } from './slots.ts';

export const personalBookings = personal(bookings, {
  find: (db, { id }) => bookings.in(db).where('memberId', '==', id),
  atAddress: {
    find: (db, email) => bookings.in(db).where('email', '==', email).where('memberId', '==', null),
    madeAt: ({ createdAt }) => createdAt,
    move(_, transaction, snapshot, { to }) {
      transaction.set(snapshot.ref, { ...snapshot.data(), email: to });
    },
  },
  async erase(dependencies, transaction, snapshot) {
    const held = snapshot.data();
    const isToCome = held.status === 'booked' && held.start > dependencies.clock.now();
    const lot = isToCome && held.lotId ? await readLot(dependencies, transaction, held.lotId) : undefined;
    transaction.delete(snapshot.ref);
    if (held.attendance === 'attended')
      addErasedTime(dependencies.db, transaction, held.hostId, (+held.end - +held.start) / MINUTE);
    // Their own credits go with them, and their company's go back to it.
    if (lot && lot.holderId !== held.memberId)
      returnCredit(dependencies, transaction, lot, { memberId: null, bookingId: snapshot.id });
    if (viewBooking(dependencies, held).status !== 'booked') return;
    holdCells(dependencies, transaction, { from: held });
    await tellHostOfErasure(dependencies, transaction, snapshot.id, held);
  },
});

export const personalRequests = personal(bookingRequests, {
  atAddress: {
    find: (db, email) => bookingRequests.in(db).where('email', '==', email),
    move(_, transaction, snapshot, { to }) {
      transaction.set(snapshot.ref, { ...snapshot.data(), email: to });
    },
  },
});
