import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { outcomeSchema, type Outcome } from '#domain/outcomes/outcome.ts';
import { defineCollection } from '#platform/store/collection.ts';

/** One document with all of a member's outcomes, so that any screen can show them for one read. */
export const outcomeLists = defineCollection(
  'members/*/outcomeLists',
  z.object({ outcomes: z.array(outcomeSchema) }),
);

export function listOf(db: Firestore, memberId: string): DocumentReference<{ outcomes: Outcome[] }> {
  return outcomeLists.in(db, memberId).doc('all');
}

/** Keyed by the outcome: its figure on each date that one was logged. */
export const outcomeLogs = defineCollection(
  'members/*/outcomeLogs',
  z.object({ figures: z.record(z.string(), z.number()) }),
);
