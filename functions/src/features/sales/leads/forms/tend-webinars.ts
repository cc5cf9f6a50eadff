import { isDeepStrictEqual } from 'node:util';
import { FieldPath } from 'firebase-admin/firestore';
import * as z from 'zod';
import { offers } from '#domain/site/offered.ts';
import { after, DAY, HOUR } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { detailsOf, webinarLetter, webinarSeats, type Seat } from './webinar-seats.ts';

const BATCH = 100;

export function isReminderDue({ start }: { start: Date }, now: Date): boolean {
  return after(now, DAY) >= start;
}

/** What the holder of a seat has yet to be told, given the content as it is now. */
function newsFor(
  dependencies: Dependencies,
  seat: Seat,
): { news: 'cancelled' | 'changed' | 'reminder'; seat: Seat } | undefined {
  const now = dependencies.clock.now();
  const webinar = dependencies.catalogue.webinars.find(({ id }) => id === seat.webinarId);
  const sequence = seat.sequence + 1;
  if (!webinar) return { news: 'cancelled', seat: { ...seat, sequence } };
  const current = { ...seat, ...detailsOf(dependencies, webinar) };
  if (!isDeepStrictEqual(current, seat))
    return { news: 'changed', seat: { ...current, sequence, reminded: isReminderDue(current, now) } };
  if (!seat.reminded && isReminderDue(seat, now))
    return { news: 'reminder', seat: { ...seat, reminded: true } };
  return undefined;
}

/** Webinars are content, so nothing announces an edit: each hour, the seats are compared with it. */
export const tendWebinars = defineJob({
  name: 'tend-webinars',
  every: HOUR,
  payload: z.object({ last: z.object({ start: z.date(), id: z.string() }).optional() }),
  async run(dependencies, { last }) {
    if (!offers('webinars')) return;
    const { db, clock } = dependencies;
    const upcoming = webinarSeats
      .in(db)
      .where('start', '>', clock.now())
      .orderBy('start')
      .orderBy(FieldPath.documentId())
      .limit(BATCH);
    const { docs } = await (last ? upcoming.startAfter(last.start, last.id) : upcoming).get();

    for (const { ref } of docs.filter((seat) => newsFor(dependencies, seat.data()))) {
      await db.runTransaction(async (transaction) => {
        const held = (await transaction.get(ref)).data();
        const due = held && newsFor(dependencies, held);
        if (!due) return;
        queueLetter(dependencies, transaction, await webinarLetter(dependencies, due.seat, due.news));
        if (due.news === 'cancelled') transaction.delete(ref);
        else transaction.set(ref, due.seat);
      });
    }
    const end = docs[BATCH - 1];
    return end && { continueWith: { last: { start: end.data().start, id: end.id } } };
  },
});
