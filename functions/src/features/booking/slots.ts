import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { cellsOf, intervalSchema, openSlots, type Interval } from '#domain/booking/slots.ts';
import { ApiError } from '#domain/errors.ts';
import { after, DAY } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { isAlreadyThere } from '#platform/store/create-once.ts';
import { bookedCells, bookings } from './collections.ts';
import { ownerBusyTimes } from './owner-calendar.ts';

const TAKEN = 'That time is no longer free. Please choose another.';

export const slotStart = z.iso.datetime({ offset: true, error: 'Please choose a time' });

async function slotsAround(dependencies: Dependencies, taken: Interval[]): Promise<Interval[]> {
  const { clock, catalogue } = dependencies;
  return openSlots(
    catalogue.diary,
    catalogue.site.timeZone,
    [...taken, ...(await ownerBusyTimes(dependencies))],
    clock.now(),
  );
}

/** The slot that starts then, if the owner offers it. Whether another visitor has it is settled by `holdCells`. */
export async function requireOffered(dependencies: Dependencies, start: string): Promise<Interval> {
  const slot = (await slotsAround(dependencies, [])).find(
    (offered) => offered.start.getTime() === Date.parse(start),
  );
  if (!slot) throw new ApiError('conflict', TAKEN);
  return slot;
}

/** Swaps the time that a booking holds. The transaction fails if another holds any of it: see `explainClash`. */
export function holdCells(
  { db }: Dependencies,
  transaction: Transaction,
  { from, to }: { from?: Interval; to?: Interval },
): void {
  const [held, wanted] = [new Set(from && cellsOf(from)), new Set(to && cellsOf(to))];
  for (const cell of held.difference(wanted)) transaction.delete(bookedCells.in(db).doc(cell));
  for (const cell of wanted.difference(held)) {
    transaction.create(bookedCells.in(db).doc(cell), { expireAt: after(new Date(cell), DAY) });
  }
}

export function explainClash(error: unknown): never {
  throw isAlreadyThere(error) ? new ApiError('conflict', TAKEN) : error;
}

export const listSlots = defineRoute({
  endpoint: 'GET /api/booking/slots',
  summary: 'The strategy sessions that can be booked',
  access: 'public',
  limit: { requests: 600, minutes: 10 },
  reply: z.object({ slots: z.array(intervalSchema) }),
  async handle(dependencies) {
    const { db, clock } = dependencies;
    const upcoming = await bookings
      .in(db)
      .where('status', '==', 'booked')
      .where('end', '>', clock.now())
      .get();
    return {
      slots: await slotsAround(
        dependencies,
        upcoming.docs.map((booking) => booking.data()),
      ),
    };
  },
});
