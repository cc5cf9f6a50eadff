import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { creditEntries, creditLots } from './collections.ts';
import { expireCreditsJob } from './expire.ts';
import { readCreditsRoute } from './read-credits.ts';

export const credits = {
  routes: [readCreditsRoute],
  jobs: [expireCreditsJob],
  collections: [creditLots, creditEntries],
  personalData: [
    personal(creditLots, { find: (db, { id }) => creditLots.in(db).where('holderId', '==', id) }),
    personal(creditEntries, {
      find: (db, { id }) => creditEntries.in(db).where('memberId', '==', id),
      erase(_, transaction, entry, { id }) {
        // A company's pool must still add up.
        if (entry.data().holderId === id) transaction.delete(entry.ref);
        else transaction.set(entry.ref, { ...entry.data(), memberId: null });
      },
    }),
  ],
} satisfies Feature;
