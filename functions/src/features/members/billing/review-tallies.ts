import * as z from 'zod';
import { MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { changeAccess } from '../account/change-access.ts';
import { billingAccounts } from './collections.ts';

const BATCH = 50;

/** Counts a batch of those whose trial or access has run out, or who were never counted. Gives how many. */
export async function reviewTallies(dependencies: Dependencies): Promise<number> {
  const { db, clock } = dependencies;
  const { docs } = await members.in(db).where('tally.reviewAt', '<=', clock.now()).limit(BATCH).get();
  // A transaction each, so that nobody who is using the app waits for the whole batch.
  for (const { id, ref } of docs) {
    await db.runTransaction(async (transaction) => {
      const account = (await transaction.get(billingAccounts.in(db).doc(id))).data();
      const member = (await transaction.get(ref)).data();
      if (!member) return;
      const subscription = account ? account.subscription : member.tally.subscription;
      changeAccess(dependencies, transaction, { ...member, id }, { subscription }, 'system');
    });
  }
  return docs.length;
}

export const reviewTalliesJob = defineJob({
  name: 'review-tallies',
  every: 5 * MINUTE,
  payload: z.object({}),
  async run(dependencies) {
    if ((await reviewTallies(dependencies)) === BATCH) return { continueWith: {} };
  },
});
