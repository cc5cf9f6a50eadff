import { addErasedTime, erasedTimes } from '#functions/features/calendar/public.ts';
import type { Feature } from '#platform/feature.ts';
import { exempt, personal } from '#platform/personal-data/declare.ts';
import { countClient, deleteHours, enterHours } from './change-log.ts';
import { countings, loggedHours } from './collections.ts';
import { readLog } from './read-log.ts';

/** Each coach's log of hours, for a credential. */
export const hours = {
  routes: [readLog, enterHours, deleteHours, countClient],
  collections: [loggedHours, countings, erasedTimes],
  personalData: [
    personal(loggedHours, {
      find: (db, { id }) => loggedHours.in(db).where('memberId', '==', id),
      atAddress: {
        find: (db, email) => loggedHours.in(db).where('email', '==', email).where('memberId', '==', null),
        move(_, transaction, snapshot, { to }) {
          transaction.update(snapshot.ref, { email: to });
        },
      },
      erase({ db }, transaction, snapshot) {
        const { hostId, paidMinutes, freeMinutes } = snapshot.data();
        transaction.delete(snapshot.ref);
        addErasedTime(db, transaction, hostId, paidMinutes + freeMinutes);
      },
    }),
    exempt(erasedTimes, 'One number for each coach.'),
  ],
} satisfies Feature;
