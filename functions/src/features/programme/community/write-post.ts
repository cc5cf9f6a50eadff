import { FieldValue, type Transaction } from 'firebase-admin/firestore';
import type * as z from 'zod';
import { requireSeen, withSeen } from '#domain/changes/seen.ts';
import { ApiError } from '#domain/errors.ts';
import { paths } from '#domain/site/paths.ts';
import { paragraphs } from '#domain/text/fields.ts';
import { noteActivity } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { idParams, CONTENDED, recordId, requireFound } from '#platform/store/records.ts';
import { posts, type Post } from './collections.ts';
import { tellOfPost } from './tell-of-post.ts';

const postForm = withSeen({
  text: paragraphs('Your message').min(1, 'Please write a message'),
  parentId: recordId.nullable().default(null),
});

interface Author {
  id: string;
  name: string;
  byStaff: boolean;
}

export function requireStanding(post: Post | undefined): Post {
  if (post?.authorId === null) throw new ApiError('conflict', 'This post has been removed.');
  return requireFound(post, 'post');
}

/** Makes a post or a reply, or edits the author's own. */
export function writePost(
  dependencies: Dependencies,
  author: Author,
  id: string,
  sent: z.output<typeof postForm>,
): Promise<void> {
  const { text, parentId } = sent;
  const { db, clock } = dependencies;
  const reference = posts.in(db).doc(id);
  return db.runTransaction(async (transaction) => {
    const before = (await transaction.get(reference)).data();
    if (before) {
      if (requireStanding(before).authorId !== author.id)
        throw new ApiError('forbidden', 'Only its author can edit a post.');
      if (before.text === text) return;
      requireSeen(postForm, { text: before.text }, sent);
      transaction.update(reference, { text, edited: true, changedAt: clock.now() });
    } else {
      if (parentId) {
        const parent = posts.in(db).doc(parentId);
        if (requireStanding((await transaction.get(parent)).data()).parentId)
          throw new ApiError('invalid', 'Please reply to the post itself.');
        transaction.update(parent, { replyCount: FieldValue.increment(1) });
      }
      const { name, byStaff } = author;
      transaction.create(reference, {
        parentId,
        authorId: author.id,
        name,
        byStaff,
        text,
        pinned: false,
        edited: false,
        replyCount: 0,
        reactions: {},
        createdAt: clock.now(),
        changedAt: clock.now(),
      });
    }
    if (text.includes('@') || (parentId && !before))
      enqueue(dependencies, transaction, tellOfPost, { id, isEdit: Boolean(before) });
    if (author.byStaff)
      audit(dependencies, transaction, { actor: author.id, action: 'post.written', subject: reference.path });
    else
      noteActivity(dependencies, transaction, author.id, {
        key: 'community',
        title: 'Wrote in the community',
        href: paths.community,
      });
  }, CONTENDED);
}

/** Leaves an empty shell, with nothing of its author. */
export function emptyPost(
  { db, clock }: Dependencies,
  transaction: Transaction,
  id: string,
  post: Post,
): void {
  if (post.authorId === null) return;
  transaction.update(posts.in(db).doc(id), {
    authorId: null,
    name: '',
    text: '',
    pinned: false,
    byStaff: false,
    changedAt: clock.now(),
  });
  if (post.parentId)
    transaction.update(posts.in(db).doc(post.parentId), { replyCount: FieldValue.increment(-1) });
}

export const writePostRoute = defineRoute({
  endpoint: 'PUT /api/community/posts/{id}',
  summary: 'Write or edit a post or a reply',
  access: 'member',
  needs: 'community',
  limit: FORM_LIMIT,
  params: idParams,
  body: postForm,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await writePost(dependencies, { ...caller, byStaff: false }, params.id, body);
    return {};
  },
});

export const writePostAsStaff = defineRoute({
  endpoint: 'PUT /api/admin/community/posts/{id}',
  summary: 'Write or edit a post or a reply as one of the team',
  access: 'admin',
  params: idParams,
  body: postForm,
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await writePost(dependencies, { ...caller, byStaff: true }, params.id, body);
    return {};
  },
});

export const deleteOwnPost = defineRoute({
  endpoint: 'DELETE /api/community/posts/{id}',
  summary: 'Delete one’s own post or reply',
  access: 'member',
  params: idParams,
  reply: done,
  async handle(dependencies, { caller, params: { id } }) {
    await dependencies.db.runTransaction(async (transaction) => {
      const post = requireFound((await transaction.get(posts.in(dependencies.db).doc(id))).data(), 'post');
      if (post.authorId && post.authorId !== caller.id)
        throw new ApiError('forbidden', 'Only its author can delete a post.');
      emptyPost(dependencies, transaction, id, post);
    });
    return {};
  },
});
