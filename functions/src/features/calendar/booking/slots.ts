import { randomUUID } from 'node:crypto';
import type { Query, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Diary } from '#domain/calendar/booking/diary.ts';
import { LONGEST_BUFFER } from '#domain/calendar/booking/grid.ts';
import {
  cellsOf,
  intervalSchema,
  openSlots,
  withBuffer,
  type Buffer,
  type Interval,
} from '#domain/calendar/booking/slots.ts';
import { ApiError } from '#domain/errors.ts';
import { after, DAY, MINUTE } from '#domain/time/durations.ts';
import { countOf } from '#platform/attention.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { isAlreadyThere } from '#platform/store/create-once.ts';
import { bookedCells, bookings, OWNER, sessionHolds, type Hold } from './collections.ts';
import { readDiary } from './hours.ts';
import { ownerBusyTimes, refreshOwnerCalendar } from './owner-calendar.ts';

export const TAKEN = 'That time is no longer free. Please choose another.';

/** Whose diary, and for which length of session. */
export interface Offer {
  hostId: string;
  /** In minutes, or as a setting of the diary's. */
  length: number | 'minutes' | 'memberMinutes';
  buffer?: Buffer;
  /** Staff can book at any notice. */
  isByStaff?: boolean;
}

export const STRATEGY_SESSION: Offer = { hostId: OWNER, length: 'minutes' };

async function slotsAround(
  dependencies: Dependencies,
  diary: Diary,
  { hostId, length, buffer, isByStaff }: Offer,
  taken: Interval[],
): Promise<Interval[]> {
  const { clock, catalogue } = dependencies;
  const busy = hostId === OWNER ? await ownerBusyTimes(dependencies) : [];
  return openSlots(
    {
      ...diary,
      buffer,
      minutes: typeof length === 'number' ? length : diary[length],
      noticeHours: isByStaff ? 0 : diary.noticeHours,
    },
    catalogue.site.timeZone,
    [...taken, ...busy],
    clock.now(),
  );
}

/** `except` is a booking or a hold whose own time does not stand in the way. */
export async function freeSlots(
  dependencies: Dependencies,
  offer: Offer,
  except?: string,
): Promise<Interval[]> {
  const { db, clock } = dependencies;
  const diary = await readDiary(dependencies, offer.hostId);
  const [booked, held] = await Promise.all([
    bookings
      .in(db)
      .where('status', '==', 'booked')
      .where('hostId', '==', offer.hostId)
      .where('end', '>', after(clock.now(), -2 * LONGEST_BUFFER * MINUTE))
      .where('end', '<', after(clock.now(), (diary.daysAhead + 2) * DAY))
      .get(),
    heldWith(dependencies, offer.hostId).get(),
  ]);
  const taken = [...booked.docs, ...held.docs].filter(({ id }) => id !== except);
  return slotsAround(
    dependencies,
    diary,
    offer,
    taken.map((one) => withBuffer(one.data())),
  );
}

export function heldWith({ db }: Dependencies, hostId: string): Query<Hold> {
  return sessionHolds.in(db).where('hostId', '==', hostId).where('isHeld', '==', true);
}

/** Whether visitors, whose addresses nobody has checked, hold as much of the diary as they may without proof. */
export async function isCrowded(dependencies: Dependencies): Promise<boolean> {
  const { db, clock } = dependencies;
  const offered = await slotsAround(dependencies, await readDiary(dependencies, OWNER), STRATEGY_SESSION, []);
  const held = bookings
    .in(db)
    .where('status', '==', 'booked')
    .where('kind', '==', 'strategy')
    .where('end', '>', clock.now());
  return (await countOf(held)) >= Math.max(3, offered.length / 8);
}

/** The slot that starts then, if it is offered, with a room. Whether somebody else has it is settled by `holdCells`. */
export async function requireOffered(
  dependencies: Dependencies,
  offer: Offer,
  start: string,
): Promise<Interval & { meetingUrl: string }> {
  const diary = await readDiary(dependencies, offer.hostId);
  if (offer.hostId === OWNER) await refreshOwnerCalendar(dependencies);
  const slot = (await slotsAround(dependencies, diary, offer, [])).find(
    (offered) => offered.start.getTime() === Date.parse(start),
  );
  if (!slot) throw new ApiError('conflict', TAKEN);
  return { ...slot, meetingUrl: diary.meetingUrl.replace('*', randomUUID()) };
}

type Held = Interval & { hostId: string; buffer?: Buffer };

function cellIds(held: Held | undefined): Map<string, string> {
  const prefix = held?.hostId === OWNER ? '' : `${held?.hostId ?? ''}_`;
  return new Map(held && cellsOf(withBuffer(held)).map((time) => [prefix + time, time]));
}

/** Swaps the time that a booking holds. The transaction fails if another holds any of it: see `explainClash`. */
export function holdCells(
  { db }: Dependencies,
  transaction: Transaction,
  { from, to }: { from?: Held; to?: Held },
): void {
  const [held, wanted] = [cellIds(from), cellIds(to)];
  for (const id of held.keys()) if (!wanted.has(id)) transaction.delete(bookedCells.in(db).doc(id));
  for (const [id, time] of wanted)
    if (!held.has(id))
      transaction.create(bookedCells.in(db).doc(id), { expireAt: after(new Date(time), DAY) });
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
  handle: async (dependencies) => ({ slots: await freeSlots(dependencies, STRATEGY_SESSION) }),
});
