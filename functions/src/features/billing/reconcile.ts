import { FieldPath } from 'firebase-admin/firestore';
import * as z from 'zod';
import { DAY } from '#domain/time/durations.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { billingAccounts } from './collections.ts';
import { syncJob, syncMember } from './sync.ts';

const BATCH = 10;

/** Copies every customer from Stripe once a day, which mends any event that never arrived. */
export const reconcileJob = defineJob({
  name: 'reconcile-billing',
  every: DAY,
  payload: z.object({ after: z.string().optional() }),
  async run(dependencies, { after }) {
    const { db, stripe } = dependencies;
    if (stripe.mode === 'off') return;
    const all = billingAccounts.in(db).orderBy(FieldPath.documentId()).limit(BATCH);
    const { docs } = await (after ? all.startAfter(after) : all).get();

    const outcomes = await Promise.allSettled(docs.map(({ id }) => syncMember(dependencies, id)));
    // One bad account must not hold up the rest, so it gets a job, with retries and a visible failure, of its own.
    for (const { id: memberId } of docs.filter((_, index) => outcomes[index]?.status === 'rejected')) {
      await db.runTransaction(async (transaction) =>
        enqueue(dependencies, transaction, syncJob, { memberId }),
      );
    }
    if (docs.length === BATCH) return { continueWith: { after: docs.at(-1)?.id } };
  },
});
