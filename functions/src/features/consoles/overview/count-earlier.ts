import { FieldPath, type Query } from 'firebase-admin/firestore';
import { payments } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { formats } from '#platform/store/migrate.ts';
import { defineUpgrade } from '#platform/store/upgrade.ts';
import { countStay } from './count-stay.ts';
import { countTakings } from './count-takings.ts';

const BATCH = 50;

async function idsAfter(list: Query, cursor: string | undefined): Promise<string[]> {
  const inOrder = list.orderBy(FieldPath.documentId()).limit(BATCH);
  return (await (cursor ? inOrder.startAfter(cursor) : inOrder).get()).docs.map(({ id }) => id);
}

/** Counts the members and the payments that were stored before there were monthly counts. */
export const countEarlierJobs = [
  defineUpgrade('count-earlier-members', async (dependencies, cursor) => {
    const ids = await idsAfter(members.in(dependencies.db), cursor);
    for (const id of ids) await countStay(dependencies, { id });
    return ids[BATCH - 1];
  }),
  defineUpgrade('count-earlier-payments', async (dependencies, cursor) => {
    const ids = await idsAfter(payments.in(dependencies.db), cursor);
    await countTakings(dependencies, ids);
    return ids[BATCH - 1];
  }),
];

export async function isStillCounting({ db }: Dependencies): Promise<boolean> {
  const markers = await Promise.all(countEarlierJobs.map(({ name }) => formats.in(db).doc(name).get()));
  return markers.some(({ exists }) => !exists);
}
