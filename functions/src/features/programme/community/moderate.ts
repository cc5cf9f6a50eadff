import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { postReports, posts } from './collections.ts';
import { MOST_PINNED } from './read-posts.ts';
import { emptyPost, requireStanding } from './write-post.ts';

export function pinPost(
  dependencies: Dependencies,
  actor: string,
  id: string,
  pinned: boolean,
): Promise<void> {
  const { db } = dependencies;
  const reference = posts.in(db).doc(id);
  return db.runTransaction(async (transaction) => {
    const post = requireStanding((await transaction.get(reference)).data());
    if (post.pinned === pinned) return;
    if (post.parentId) throw new ApiError('invalid', 'A reply cannot be pinned.');
    if (pinned && (await transaction.get(posts.in(db).where('pinned', '==', true))).size >= MOST_PINNED)
      throw new ApiError('conflict', `${MOST_PINNED} notices can be pinned at a time. Unpin one first.`);
    transaction.update(reference, { pinned, changedAt: dependencies.clock.now() });
    audit(dependencies, transaction, {
      actor,
      action: pinned ? 'post.pinned' : 'post.unpinned',
      subject: reference.path,
    });
  });
}

export const pinPostRoute = defineRoute({
  endpoint: 'PUT /api/admin/community/posts/{id}/pin',
  summary: 'Pin a post as a notice, or unpin it',
  access: 'admin',
  params: idParams,
  body: z.object({ pinned: z.boolean() }),
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await pinPost(dependencies, caller.id, params.id, body.pinned);
    return {};
  },
});

export const judgePost = defineRoute({
  endpoint: 'POST /api/admin/community/posts/{id}/verdict',
  summary: 'Keep or remove a post. Either way its reports are closed',
  access: 'admin',
  params: idParams,
  body: z.object({ verdict: z.enum(['kept', 'removed']) }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body: { verdict } }) {
    const { db } = dependencies;
    const reference = posts.in(db).doc(id);
    await db.runTransaction(async (transaction) => {
      const post = requireFound((await transaction.get(reference)).data(), 'post');
      const reports = await transaction.get(postReports.in(db).where('postId', '==', id));
      if (reports.empty && (verdict === 'kept' || post.authorId === null)) return;
      for (const { ref } of reports.docs) transaction.delete(ref);
      if (verdict === 'removed') emptyPost(dependencies, transaction, id, post);
      audit(dependencies, transaction, {
        actor: caller.id,
        action: `post.${verdict}`,
        subject: reference.path,
        details: { reports: reports.size },
      });
    });
    return {};
  },
});
