import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { hashId } from '#platform/hash.ts';
import { defineCollection } from '#platform/store/collection.ts';

/** The file that each post became. It outlasts the draft, so that what was discarded is not brought back unasked. */
export const movedPosts = defineCollection('movedPosts', z.object({ file: z.string() }));

export function movedPost(db: Firestore, key: string): DocumentReference<{ file: string }> {
  return movedPosts.in(db).doc(hashId(key));
}

export const moveSchema = z.object({
  id: z.string(),
  /** The drafts that were chosen. */
  files: z.array(z.string()),
  by: z.object({ id: z.string(), name: z.string() }),
  state: z.enum(['running', 'done', 'failed']),
  /** How many of the drafts have had their pictures sent, and when that last went up. */
  ready: z.int(),
  readyAt: z.date(),
  published: z.int(),
  scheduled: z.int(),
  /** Why it failed, or why some drafts were left out. */
  problems: z.array(z.string()),
});

export type Move = z.output<typeof moveSchema>;

/** The latest time that the drafts were published together. */
export const blogMoves = defineCollection('blogMoves', moveSchema);

export function latestMove(db: Firestore): DocumentReference<Move> {
  return blogMoves.in(db).doc('latest');
}
