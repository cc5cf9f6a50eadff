import * as z from 'zod';
import { MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { changeMembership } from '../account/public.ts';
import { billingAccounts } from './collections.ts';

const BATCH = 50;

/** Counts a batch of those whose trial or access has run out, or who were never counted. Gives how many. */
export function reviewTallies(dependencies: Dependencies): Promise<number> {
  const { db, clock } = dependencies;
  return db.runTransaction(async (transaction) => {
    const due = members.in(db).where('tally.reviewAt', '<=', clock.now()).limit(BATCH);
    const { docs } = await transaction.get(due);
    const accounts = await Promise.all(docs.map(({ id }) => transaction.get(billingAccounts.in(db).doc(id))));
    for (const [index, snapshot] of docs.entries()) {
      const member = { ...snapshot.data(), id: snapshot.id };
      const subscription = accounts[index]?.data()?.subscription ?? null;
      changeMembership(dependencies, transaction, member, member.membership, 'system', subscription);
    }
    return docs.length;
  });
}

export const reviewTalliesJob = defineJob({
  name: 'review-tallies',
  every: 5 * MINUTE,
  payload: z.object({}),
  async run(dependencies) {
    if ((await reviewTallies(dependencies)) === BATCH) return { continueWith: {} };
  },
});
