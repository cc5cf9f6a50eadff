import { randomInt } from 'node:crypto';
import { FieldValue, type Firestore, type Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { MemberTotal } from '#domain/members/account/tally.ts';
import { defineCollection } from './collection.ts';

/** One document takes about one write a second, so each total is spread over several. */
const SHARDS = 10;

export const totals = defineCollection('totals', z.object({ counts: z.record(z.string(), z.int()) }));

export type Total = 'members' | MemberTotal | 'openFeedback' | 'leads' | `offer:${string}`;

/** A transaction keeps to one shard, so that two of them never wait for each other's. */
const chosenShards = new WeakMap<Transaction, number>();

export function addToTotal(db: Firestore, transaction: Transaction, total: Total, amount = 1): void {
  const chosen = chosenShards.get(transaction) ?? randomInt(SHARDS);
  chosenShards.set(transaction, chosen);
  const shard = totals.in(db).doc(String(chosen));
  transaction.set(shard, { counts: { [total]: FieldValue.increment(amount) } }, { merge: true });
}

/** Every total that has been counted, by name. */
export async function readCounts(db: Firestore): Promise<Record<string, number>> {
  const sums: Record<string, number> = {};
  for (const shard of (await totals.in(db).get()).docs)
    for (const [total, count] of Object.entries(shard.data().counts))
      sums[total] = (sums[total] ?? 0) + count;
  return sums;
}

export async function readTotals(db: Firestore): Promise<(total: Total) => number> {
  const counts = await readCounts(db);
  return (total) => counts[total] ?? 0;
}
