import { FieldValue, type Firestore, type Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { defineCollection } from '#platform/store/collection.ts';

/** Keyed by the host: how long they coached people who have since been erased. It has no name, date or count. */
export const erasedTimes = defineCollection('erasedTimes', z.object({ minutes: z.number() }));

export function addErasedTime(
  db: Firestore,
  transaction: Transaction,
  hostId: string,
  minutes: number,
): void {
  transaction.set(
    erasedTimes.in(db).doc(hostId),
    { minutes: FieldValue.increment(minutes) },
    { merge: true },
  );
}
