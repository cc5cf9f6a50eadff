import { FieldPath, type Firestore, type Query } from 'firebase-admin/firestore';
import * as z from 'zod';
import { HOUR } from '#domain/time/durations.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { formats } from '#platform/store/migrate.ts';
import { defineUpgrade } from '#platform/store/upgrade.ts';
import { leadRecords } from '../../leads/collections.ts';
import { sizeOf } from './audience.ts';
import { reviewLead } from './review-lead.ts';

const BATCH = 25;

const subscribers = (db: Firestore): Query =>
  leadRecords.in(db).where('consent', '==', 'subscribed').select('email');

/** Moves people between segments as time passes. */
export const reviewSubscribers = defineJob({
  name: 'review-subscribers',
  every: HOUR,
  payload: z.object({}),
  async run(dependencies) {
    const { db, clock } = dependencies;
    const due = leadRecords.in(db).where('reviewAt', '<=', clock.now()).select('email');
    const { docs } = await due.limit(BATCH).get();
    for (const lead of docs)
      await reviewLead(dependencies, lead.get('email') as string, { notesSilence: true });
    return docs.length === BATCH ? { continueWith: {} } : undefined;
  },
});

/** Leads from before there were segments have no traits. */
export const sortSubscribers = defineUpgrade('sort-subscribers', async (dependencies, cursor) => {
  const inOrder = subscribers(dependencies.db).orderBy(FieldPath.documentId()).limit(BATCH);
  const { docs } = await (cursor ? inOrder.startAfter(cursor) : inOrder).get();
  for (const lead of docs) await reviewLead(dependencies, lead.get('email') as string);
  return docs.length === BATCH ? docs.at(-1)?.id : undefined;
});

/** Until then, a broadcast would pass over those who have yet to be sorted. */
export async function isSorted(db: Firestore): Promise<boolean> {
  if ((await formats.in(db).doc(sortSubscribers.name).get()).exists) return true;
  const all = (await subscribers(db).count().get()).data().count;
  return all === (await sizeOf(db, { segment: 'everyone', rules: [] }));
}
