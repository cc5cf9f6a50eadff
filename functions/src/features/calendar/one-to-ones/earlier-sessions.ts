import { readPage } from '#platform/store/paging.ts';
import { defineUpgrade } from '#platform/store/upgrade.ts';
import { bookings } from '../booking/collections.ts';

const BATCH = 100;

/**
 * Writes again the sessions that were booked before they could be marked, which gives them the key by which a desk
 * asks who came. Those that are over are left, so that no coach is asked about all their past sessions.
 */
export const keyEarlierSessions = defineUpgrade('key-earlier-sessions', async ({ db, clock }, cursor) => {
  const toCome = bookings.in(db).where('status', '==', 'booked').where('end', '>', clock.now());
  const { items, nextCursor } = await readPage(toCome, 'end', { cursor, limit: BATCH }, 'asc');
  for (const { id } of items.filter(({ memberId }) => memberId)) {
    await db.runTransaction(async (transaction) => {
      const session = (await transaction.get(bookings.in(db).doc(id))).data();
      if (session) transaction.set(bookings.in(db).doc(id), session);
    });
  }
  return nextCursor;
});
