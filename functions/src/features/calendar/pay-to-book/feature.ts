import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { sessionHolds } from '../booking/collections.ts';
import { dropHold } from './book-paid-for.ts';
import { leaveCheckout, listTypeSlots, payAsMember, payAsVisitor } from './checkout.ts';
import { endHoldJob, settleHold } from './settle.ts';

export const payToBook = {
  routes: [listTypeSlots, payAsVisitor, payAsMember, leaveCheckout],
  jobs: [endHoldJob],
  collections: [sessionHolds],
  personalData: [
    personal(sessionHolds, {
      find: (db, { id }) => sessionHolds.in(db).where('memberId', '==', id),
      atAddress: {
        find: (db, email) => sessionHolds.in(db).where('email', '==', email).where('memberId', '==', null),
        madeAt: ({ createdAt }) => createdAt,
        move(_, transaction, snapshot, { to }) {
          transaction.set(snapshot.ref, { ...snapshot.data(), email: to });
        },
      },
      erase: (dependencies, transaction, hold) => dropHold(dependencies, transaction, hold.id, hold.data()),
    }),
  ],
  onPurchase: settleHold,
} satisfies Feature;
