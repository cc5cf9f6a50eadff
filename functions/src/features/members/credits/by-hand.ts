import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { resize, withhold, type Lot, type Move } from '#domain/members/credits/lot.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { creditEntries } from './collections.ts';
import { storeMove, type StoredLot } from './ledger.ts';

function because(reason: string, { lot, entries }: Move): Move {
  return { lot, entries: entries.map((entry) => ({ ...entry, reason })) };
}

export function giveCredits(
  dependencies: Dependencies,
  transaction: Transaction,
  id: string,
  lot: Pick<Lot, 'holderId' | 'name' | 'sessionType' | 'total' | 'expiresAt'>,
  reason: string,
): void {
  const move = resize(undefined, lot, 'given', dependencies.clock.now());
  storeMove(dependencies, transaction, id, because(reason, move), { memberId: lot.holderId });
}

/** From a member's own lot, which has at least that many left. */
export function takeBackCredits(
  dependencies: Dependencies,
  transaction: Transaction,
  lot: StoredLot,
  count: number,
  reason: string,
): void {
  const move = withhold(lot, count, dependencies.clock.now());
  storeMove(dependencies, transaction, lot.id, because(reason, move), { memberId: lot.holderId });
}

/** A company's seat is also `given`, but only an admin's gift has a reason. */
export async function wasGivenByHand(db: Firestore, lotId: string): Promise<boolean> {
  const given = await creditEntries.in(db).where('lotId', '==', lotId).where('kind', '==', 'given').get();
  return given.docs.some((entry) => entry.data().reason !== undefined);
}
