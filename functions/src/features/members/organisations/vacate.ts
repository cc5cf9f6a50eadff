import type { Transaction } from 'firebase-admin/firestore';
import { stageOf } from '#domain/members/organisations/order.ts';
import { emptySeat } from '#domain/members/organisations/places.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { setGrants } from '../account/change-access.ts';
import { creditEntries } from '../credits/collections.ts';
import { setCredits } from '../credits/ledger.ts';
import { companyOrders, companySeats, readAll, type Seat } from './collections.ts';
import { seatEndedLetter } from './letters.ts';
import { readSurroundings } from './tend-seat.ts';

/**
 * Takes a seat from its holder, who keeps their account. Sessions that they had yet to have go back to the seat,
 * booked or not. It gives how many are left. With `isPassedOn` the caller fills the seat, so it is never free.
 */
export async function vacate(
  dependencies: Dependencies,
  transaction: Transaction,
  seat: Seat,
  { actor, isPassedOn = false }: { actor: string; isPassedOn?: boolean },
): Promise<number> {
  const { db, clock } = dependencies;
  const now = clock.now();
  const { company, order, member, lot } = await readSurroundings(dependencies, transaction, seat);
  const entries = lot ? await readAll(creditEntries.in(db).where('lotId', '==', lot.id), transaction) : [];
  const toCome = entries.filter(({ sessionAt, attendance }) => !attendance && sessionAt && sessionAt > now);
  const spent = (lot?.used ?? 0) - toCome.length;
  const left = Math.max(0, seat.sessions - spent);

  transaction.delete(companySeats.in(db).doc(seat.id));
  if (!isPassedOn) transaction.set(companyOrders.in(db).doc(order.id), emptySeat(order, left));
  if (!member) return left;
  setGrants(dependencies, transaction, member, company.id, [], actor);
  if (lot && stageOf(order, now) !== 'ended')
    setCredits(dependencies, transaction, lot, {
      ...lot,
      memberId: member.id,
      total: Math.min(lot.total, spent),
    });
  if (seat.isOpen) queueLetter(dependencies, transaction, seatEndedLetter(dependencies, member, company));
  return left;
}
