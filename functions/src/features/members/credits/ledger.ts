import { isDeepStrictEqual } from 'node:util';
import type { DocumentReference, Transaction } from 'firebase-admin/firestore';
import type * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { liveGrants } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import {
  creditsLeft,
  giveBack,
  lotSchema,
  resize,
  use,
  type Lot,
  type Move,
} from '#domain/members/credits/lot.ts';
import { after } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { announceSale } from '#platform/sale-events.ts';
import { creditEntries, creditLots, type entrySchema } from './collections.ts';

export type StoredLot = Lot & { id: string };
type StoredEntry = z.output<typeof entrySchema>;

/** A booking is paid for once. If it is made again after being cancelled, it needs a new id. */
interface Spending {
  /** Null for somebody who is being erased. */
  memberId: string | null;
  bookingId: string;
  /** When the session begins. */
  start?: Date;
}

export async function readLot(
  { db }: Dependencies,
  transaction: Transaction,
  id: string,
): Promise<StoredLot | undefined> {
  const lot = (await transaction.get(creditLots.in(db).doc(id))).data();
  return lot && { ...lot, id };
}

/** Those with something left: the member's own, and the pools of the companies where they have a seat. */
export async function readLots(
  { db, clock }: Dependencies,
  transaction: Transaction,
  { id, grants }: Member,
): Promise<StoredLot[]> {
  const seats = liveGrants(grants, clock.now()).filter(({ source }) => source === 'seat');
  const holders = new Set([id, ...seats.map(({ origin }) => origin)]);
  const open = creditLots
    .in(db)
    .where('holderId', 'in', [...holders])
    .where('isOpen', '==', true);
  return (await transaction.get(open)).docs
    .map((lot) => ({ ...lot.data(), id: lot.id }))
    .filter((lot) => creditsLeft(lot, clock.now()) > 0);
}

function useOf({ db }: Dependencies, bookingId: string): DocumentReference<StoredEntry> {
  return creditEntries.in(db).doc(hashId('used', bookingId));
}

export function storeMove(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  { lot, entries }: Move,
  { memberId, bookingId, start }: Partial<Omit<Spending, 'memberId'>> & { memberId: string | null },
): StoredLot {
  const { db, clock } = dependencies;
  transaction.set(creditLots.in(db).doc(id), lot);
  for (const [index, entry] of entries.entries()) {
    const isUse = entry.kind === 'used' && bookingId;
    transaction.create(isUse ? useOf(dependencies, bookingId) : creditEntries.in(db).doc(), {
      ...entry,
      lotId: id,
      holderId: lot.holderId,
      memberId,
      name: lot.name,
      bookingId: bookingId ?? null,
      sessionAt: (isUse && start) || null,
      attendance: null,
      // A millisecond apart, so that a list keeps them in order.
      at: after(clock.now(), index),
    });
  }
  return { ...lot, id };
}

/** Makes a lot, or moves its total and its expiry to these. Doing so again changes nothing. */
export function setCredits(
  dependencies: Dependencies,
  transaction: Transaction,
  before: Lot | undefined,
  {
    id,
    memberId,
    kind = 'bought',
    ...wanted
  }: Omit<StoredLot, 'used' | 'balance'> & { memberId: string | null; kind?: 'bought' | 'given' },
): void {
  const move = resize(before, wanted, kind, dependencies.clock.now());
  if (before ? isDeepStrictEqual(lotSchema.parse(before), move.lot) : wanted.total === 0) return;
  storeMove(dependencies, transaction, id, move, { memberId });
  if (before && wanted.total < Math.min(before.total, before.used))
    announceSale(dependencies, transaction, 'onCreditsWithdrawn', id);
}

/** Each of these two gives the lot as it then is. */
export function useCredit(
  dependencies: Dependencies,
  transaction: Transaction,
  lot: StoredLot,
  spending: Spending,
): StoredLot {
  const now = dependencies.clock.now();
  if (creditsLeft(lot, now) === 0) throw new ApiError('plan_required', 'There is no session credit left.');
  return storeMove(dependencies, transaction, lot.id, use(lot, now), spending);
}

export function returnCredit(
  dependencies: Dependencies,
  transaction: Transaction,
  lot: StoredLot,
  spending: Spending,
): StoredLot {
  transaction.update(useOf(dependencies, spending.bookingId), { sessionAt: null, attendance: null });
  announceSale(dependencies, transaction, 'onAttendance', useOf(dependencies, spending.bookingId).id);
  return storeMove(dependencies, transaction, lot.id, giveBack(lot, dependencies.clock.now()), spending);
}

/** Copies what becomes of a session that a credit paid for, which is all that a company is told of it. */
export function noteAttendance(
  dependencies: Dependencies,
  transaction: Transaction,
  bookingId: string,
  session: Partial<Pick<StoredEntry, 'sessionAt' | 'attendance'>>,
): void {
  transaction.update(useOf(dependencies, bookingId), session);
  announceSale(dependencies, transaction, 'onAttendance', useOf(dependencies, bookingId).id);
}
