import { isDeepStrictEqual } from 'node:util';
import {
  FieldValue,
  GrpcStatus,
  type DocumentData,
  type DocumentReference,
  type Firestore,
  type SetOptions,
} from 'firebase-admin/firestore';
import * as z from 'zod';
import { monthOf, movesBetween, type Counts } from '#domain/consoles/overview/counts.ts';
import { defineCollection, type Collection } from '#platform/store/collection.ts';

export const monthSchema = z.object({ counts: z.record(z.string(), z.int()) });

/** Keyed by `YYYY-MM`, so that a year costs twelve reads however many members there are. */
export const monthlyCounts = defineCollection('monthlyCounts', monthSchema);

/** A batch or a transaction. */
interface Writer {
  set(reference: DocumentReference, data: DocumentData, options: SetOptions): unknown;
}

const OVERTAKEN = [GrpcStatus.ALREADY_EXISTS, GrpcStatus.FAILED_PRECONDITION, GrpcStatus.NOT_FOUND];

export async function readMonths(db: Firestore, months: string[], kept = monthlyCounts): Promise<Counts> {
  const stored = await Promise.all(months.map((month) => kept.in(db).doc(month).get()));
  return Object.fromEntries(stored.flatMap((month) => Object.entries(month.data()?.counts ?? {})));
}

export function moveCounts(
  db: Firestore,
  writer: Writer,
  before: Counts,
  after: Counts,
  months = monthlyCounts,
): void {
  for (const [month, moves] of Map.groupBy(movesBetween(before, after), ([name]) => monthOf(name))) {
    const counts = Object.fromEntries(moves.map(([name, amount]) => [name, FieldValue.increment(amount)]));
    writer.set(months.in(db).doc(month), { counts }, { merge: true });
  }
}

/**
 * Brings the record of how something was counted up to date, and moves the months by the difference. It takes no
 * lock, so a member never waits for it: the write fails if a rival's came first, and it goes round until the record
 * that it reads is right.
 */
export async function recount<Counted extends DocumentData>(
  db: Firestore,
  {
    records,
    countsOf,
    months,
  }: { records: Collection<Counted>; countsOf: (counted: Counted) => Counts; months?: typeof monthlyCounts },
  id: string,
  work: (before: Counted | undefined) => Promise<Counted | undefined>,
): Promise<void> {
  const reference = records.in(db).doc(id);
  for (;;) {
    const snapshot = await reference.get();
    const before = snapshot.data();
    const after = await work(before);
    if (isDeepStrictEqual(before, after)) return;

    const [batch, unchanged] = [db.batch(), { lastUpdateTime: snapshot.updateTime }];
    if (!after) batch.delete(reference, unchanged);
    else if (before) batch.update(reference, records.seal(after), unchanged);
    else batch.create(reference, after);
    moveCounts(db, batch, before ? countsOf(before) : {}, after ? countsOf(after) : {}, months);
    await batch.commit().catch((error: unknown) => {
      if (!OVERTAKEN.includes((error as { code: GrpcStatus }).code)) throw error;
    });
  }
}
