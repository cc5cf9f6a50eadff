import * as z from 'zod';
import { after, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { CONTENDED } from '#platform/store/records.ts';

/** An hour, and time for what was claimed to leave. */
const HELD_FOR = 63 * MINUTE;

/** One document: how many were claimed in each recent minute, oldest first. */
export const mailPace = defineCollection(
  'mailPace',
  z.object({ minutes: z.array(z.object({ at: z.date(), count: z.int() })) }),
);

export interface Room {
  granted: number;
  /** When there will be more, if not all that was wanted was granted. */
  moreAt?: Date;
}

/** Claims room under `MARKETING_PER_HOUR`, of which the caller may fill this `share`. */
export async function claimRoom(
  { db, clock, config }: Dependencies,
  wanted: number,
  share: number,
): Promise<Room> {
  const cap = config.MARKETING_PER_HOUR;
  if (!cap || wanted === 0) return { granted: wanted };
  const reference = mailPace.in(db).doc('marketing');
  return db.runTransaction(async (transaction) => {
    const now = clock.now();
    const stored = (await transaction.get(reference)).data()?.minutes ?? [];
    const minutes = stored.filter(({ at }) => after(at, HELD_FOR) > now);
    const used = minutes.reduce((sum, { count }) => sum + count, 0);
    const granted = Math.max(0, Math.min(wanted, Math.ceil(cap * share) - used));
    if (granted > 0) {
      const [last, at] = [minutes.at(-1), new Date(+now - (+now % MINUTE))];
      if (last && last.at >= at) last.count += granted;
      else minutes.push({ at, count: granted });
      transaction.set(reference, { minutes });
    }
    return granted < wanted ? { granted, moreAt: after(minutes[0]?.at ?? now, HELD_FOR) } : { granted };
  }, CONTENDED);
}
