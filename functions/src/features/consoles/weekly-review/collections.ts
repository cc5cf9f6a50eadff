import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { defineCollection } from '#platform/store/collection.ts';

const choicesSchema = z.object({ choices: z.record(z.string(), z.string()) });

/** One document: by each week's Monday, the one thing that the member chose for it. Nobody else sees it. */
export const weeklyChoices = defineCollection('members/*/weeklyChoices', choicesSchema);

export function choicesOf(
  db: Firestore,
  memberId: string,
): DocumentReference<z.output<typeof choicesSchema>> {
  return weeklyChoices.in(db, memberId).doc('all');
}

export async function readChoices(db: Firestore, memberId: string): Promise<Record<string, string>> {
  return (await choicesOf(db, memberId).get()).data()?.choices ?? {};
}
