import { randomInt } from 'node:crypto';
import {
  FieldValue,
  type DocumentSnapshot,
  type Firestore,
  type Transaction,
} from 'firebase-admin/firestore';
import * as z from 'zod';
import { countsBetween, outcomeSchema, type Counts, type Outcome } from '#domain/sales/newsletter/outcome.ts';
import type { LoggedMail } from '#platform/mail/mail-log.ts';
import { defineCollection } from '#platform/store/collection.ts';

/** News of a large mailing comes many times a second, which is more than one document takes. */
const SHARDS = 20;

/** They outlast the email log, and name nobody. */
export const mailingTallies = defineCollection(
  'mailingTallies',
  z.object({ mailing: z.string(), counts: z.record(z.string(), z.int()) }),
);

export function addToResults(db: Firestore, transaction: Transaction, mailing: string, moves: Counts): void {
  const counts = Object.entries(moves).map(([name, amount]) => [name, FieldValue.increment(amount)] as const);
  if (counts.length === 0) return;
  const shard = mailingTallies.in(db).doc(`${mailing}-${randomInt(SHARDS)}`);
  transaction.set(shard, { mailing, counts: Object.fromEntries(counts) }, { merge: true });
}

/** Changes what is known of a message that the transaction has read, and moves its mailing's results to match. */
export function changeOutcome(
  db: Firestore,
  transaction: Transaction,
  message: DocumentSnapshot<LoggedMail>,
  change: (before: Outcome) => Partial<Outcome>,
): void {
  const entry = message.data();
  if (!entry) return;
  const before = entry.outcome ?? outcomeSchema.parse({});
  const outcome = { ...before, ...change(before) };
  transaction.set(message.ref, { ...entry, outcome });
  if (entry.mailing) addToResults(db, transaction, entry.mailing, countsBetween(before, outcome));
}

export async function readTally(db: Firestore, mailing: string): Promise<Counts> {
  const sums: Counts = {};
  for (const shard of (await mailingTallies.in(db).where('mailing', '==', mailing).get()).docs)
    for (const [name, count] of Object.entries(shard.data().counts)) sums[name] = (sums[name] ?? 0) + count;
  return sums;
}
