import { randomInt } from 'node:crypto';
import { FieldValue, type DocumentReference } from 'firebase-admin/firestore';
import * as z from 'zod';
import { after, DAY } from '#domain/time/durations.ts';
import type { Dependencies } from '../dependencies.ts';
import { hashId } from '../hash.ts';
import { defineCollection } from '../store/collection.ts';

/** A visitor is known only by their chat. They have a total of their own, so they cannot use up the members'. */
export type Asker = { member: { id: string; name: string } } | { visitor: string };

/** A day's calls to the model, by one person or in one shard of a total. Keyed by a hash. */
export const modelCalls = defineCollection('modelCalls', z.object({ count: z.int(), expireAt: z.date() }));

const SHARDS = 5;

/** A person's limit is exact. A total is read outside the transaction, so a burst can pass it by a few. */
export async function claimCall({ db, clock, catalogue }: Dependencies, asker: Asker): Promise<boolean> {
  const { eachMember, eachVisitor, allMembers, allVisitors } = catalogue.aiCoach.dailyLimits;
  const [group, id, each, all] =
    'member' in asker
      ? ['members', asker.member.id, eachMember, allMembers]
      : ['visitors', asker.visitor, eachVisitor, allVisitors];
  const day = Math.floor(clock.now().getTime() / DAY);
  const counter = (key: string | number): DocumentReference<{ count: number }> =>
    modelCalls.in(db).doc(hashId(day, group, key));

  const shards = await Promise.all(Array.from({ length: SHARDS }, (_, shard) => counter(shard).get()));
  if (shards.reduce((sum, shard) => sum + (shard.data()?.count ?? 0), 0) >= all) return false;
  return db.runTransaction(async (transaction) => {
    if (((await transaction.get(counter(id))).data()?.count ?? 0) >= each) return false;
    const oneMore = { count: FieldValue.increment(1), expireAt: after(clock.now(), 2 * DAY) };
    for (const key of [id, randomInt(SHARDS)]) transaction.set(counter(key), oneMore, { merge: true });
    return true;
  });
}
