import { FieldValue, type Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { REACTION_IDS, type Reaction } from '#domain/programme/community/reactions.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams } from '#platform/store/records.ts';
import { pairId, postReactions, posts } from './collections.ts';
import { requireStanding } from './write-post.ts';

export function countReaction(
  { db, clock }: Dependencies,
  transaction: Transaction,
  postId: string,
  reaction: Reaction,
  change: 1 | -1,
): void {
  transaction.update(posts.in(db).doc(postId), {
    [`reactions.${reaction}`]: FieldValue.increment(change),
    changedAt: clock.now(),
  });
}

export async function react(
  dependencies: Dependencies,
  memberId: string,
  postId: string,
  reaction: Reaction | null,
): Promise<void> {
  const { db } = dependencies;
  // Read outside the transaction, so that people who react together do not wait for each other.
  requireStanding((await posts.in(db).doc(postId).get()).data());
  const reference = postReactions.in(db).doc(pairId(postId, memberId));
  await db.runTransaction(async (transaction) => {
    const before = (await transaction.get(reference)).data()?.reaction ?? null;
    if (before === reaction) return;
    if (before) countReaction(dependencies, transaction, postId, before, -1);
    if (!reaction) return void transaction.delete(reference);
    countReaction(dependencies, transaction, postId, reaction, 1);
    transaction.set(reference, { postId, memberId, reaction });
  });
}

export const reactRoute = defineRoute({
  endpoint: 'PUT /api/community/posts/{id}/reaction',
  summary: 'Give a post a reaction, or take it back with null',
  access: 'member',
  needs: 'community',
  params: idParams,
  body: z.object({ reaction: z.enum(REACTION_IDS).nullable() }),
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await react(dependencies, caller.id, params.id, body.reaction);
    return {};
  },
});
