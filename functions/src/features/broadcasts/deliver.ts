import { FieldPath } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { isAddressRefused } from '#platform/mail/mailer.ts';
import { deliverLetter, mailLog } from '#platform/mail/send-letter.ts';
import { unsubscribeLinksFor } from '../newsletter/public.ts';
import { audienceOf } from './audience.ts';
import { broadcastRecords, type Draft } from './collections.ts';
import { broadcastLetter } from './letter.ts';

const BATCH = 20;

type Outcome = 'sent' | 'refused' | 'left-out';

/** One job for the whole audience. It sends directly, because a queued letter could outlive an unsubscribe. */
export const deliverBroadcast = defineJob({
  name: 'deliver-broadcast',
  payload: z.object({ id: z.string(), run: z.int() }),
  async run(dependencies, { id, run }) {
    const { db } = dependencies;
    const reference = broadcastRecords.in(db).doc(id);
    const broadcast = (await reference.get()).data();
    if (broadcast?.status !== 'sending' || broadcast.run !== run) return;

    const audience = audienceOf(db, broadcast.segment).orderBy(FieldPath.documentId()).limit(BATCH);
    const { docs } = await (broadcast.cursor ? audience.startAfter(broadcast.cursor) : audience).get();
    const outcomes: Outcome[] = [];
    try {
      // In turn, since mail servers limit how many connections one sender may hold.
      for (const person of docs)
        outcomes.push(await sendTo(dependencies, id, broadcast, person.get('email') as string));
    } catch (error) {
      await recordProgress(error instanceof Error ? error.message : String(error));
      throw error;
    }
    await recordProgress(null);
    return docs.length === BATCH ? { continueWith: { id, run } } : undefined;

    async function recordProgress(problem: string | null): Promise<void> {
      const count = (wanted: Outcome): number => outcomes.filter((outcome) => outcome === wanted).length;
      await db.runTransaction(async (transaction) => {
        const current = (await transaction.get(reference)).data();
        if (!current || current.cursor !== broadcast?.cursor) return;
        transaction.set(reference, {
          ...current,
          status: problem === null && docs.length < BATCH ? 'sent' : current.status,
          sent: current.sent + count('sent'),
          refused: current.refused + count('refused'),
          cursor: docs[outcomes.length - 1]?.id ?? current.cursor,
          problem,
        });
      });
    }
  },
});

async function sendTo(dependencies: Dependencies, id: string, draft: Draft, email: string): Promise<Outcome> {
  const letterId = hashId(id, email);
  // The log is what stops a batch that was cut off from sending again.
  if ((await mailLog.in(dependencies.db).doc(letterId).get()).exists) return 'sent';
  const unsubscribe = await unsubscribeLinksFor(dependencies, email);
  if (!unsubscribe) return 'left-out';
  try {
    await deliverLetter(
      dependencies,
      { ...broadcastLetter(dependencies, draft, email), unsubscribe },
      letterId,
    );
    return 'sent';
  } catch (error) {
    if (isAddressRefused(error)) return 'refused';
    throw error;
  }
}
