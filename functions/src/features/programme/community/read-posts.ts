import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { REACTION_IDS } from '#domain/programme/community/reactions.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { pageOf, pageQuery, readPage, type Page } from '#platform/store/paging.ts';
import { readEach, recordId } from '#platform/store/records.ts';
import { pairId, postReactions, posts, type Post } from './collections.ts';

export const MOST_PINNED = 3;

const postView = z.object({
  id: z.string(),
  name: z.string(),
  byStaff: z.boolean(),
  text: z.string(),
  pinned: z.boolean(),
  edited: z.boolean(),
  removed: z.boolean(),
  replyCount: z.int(),
  reactions: z.partialRecord(z.enum(REACTION_IDS), z.int()),
  myReaction: z.enum(REACTION_IDS).nullable(),
  isMine: z.boolean(),
  createdAt: z.date(),
});

const listQuery = pageQuery.extend({
  parentId: recordId.optional(),
  id: recordId.optional().describe('Gives this post alone.'),
});
const postPage = pageOf(postView).extend({ now: z.date(), version: z.string() });

type Listed = Page<Post & { id: string }>;

/** The posts, under the pinned notices; or one post's replies. Both run from the newest. */
async function readList(
  db: Firestore,
  { id, parentId, ...query }: z.output<typeof listQuery>,
): Promise<Listed> {
  const isStanding = (post: Post): boolean => post.authorId !== null || post.replyCount > 0;
  if (id) {
    const found = await readEach(db, [posts.in(db).doc(id)]);
    return { items: found.filter((post) => !post.parentId && isStanding(post)), nextCursor: null };
  }
  const isTop = !parentId && !query.cursor;
  const [notices, { items, nextCursor }] = await Promise.all([
    isTop
      ? readPage(posts.in(db).where('pinned', '==', true), 'createdAt', { limit: MOST_PINNED })
      : undefined,
    readPage(posts.in(db).where('parentId', '==', parentId ?? null), 'createdAt', query),
  ]);
  return {
    items: [...(notices?.items ?? []), ...items.filter((post) => !post.pinned && isStanding(post))],
    nextCursor,
  };
}

/** It differs after any change to any post, and costs one read. */
async function readVersion(db: Firestore): Promise<string> {
  const [last] = (await posts.in(db).orderBy('changedAt', 'desc').limit(1).get()).docs;
  return last?.updateTime.valueOf() ?? '';
}

async function readPosts(
  { db, clock }: Dependencies,
  readerId: string,
  query: z.output<typeof listQuery>,
): Promise<z.input<typeof postPage>> {
  // Before the posts, so that a change in between is not missed.
  const version = await readVersion(db);
  const { items: shown, nextCursor } = await readList(db, query);
  const reacted = shown.filter(({ reactions }) => Object.values(reactions).some(Boolean));
  const mine = await readEach(
    db,
    reacted.map(({ id }) => postReactions.in(db).doc(pairId(id, readerId))),
  );
  return {
    nextCursor,
    version,
    now: clock.now(),
    items: shown.map((post) => ({
      ...post,
      removed: post.authorId === null,
      isMine: post.authorId === readerId,
      myReaction: mine.find(({ postId }) => postId === post.id)?.reaction ?? null,
    })),
  };
}

export const listPosts = defineRoute({
  endpoint: 'GET /api/community/posts',
  summary: 'The community’s posts, or the replies to one',
  access: 'member',
  needs: 'community',
  query: listQuery,
  reply: postPage,
  handle: (dependencies, { caller, query }) => readPosts(dependencies, caller.id, query),
});

export const readBoardVersion = defineRoute({
  endpoint: 'GET /api/community/version',
  summary: 'A mark that changes whenever the community does',
  access: 'member',
  needs: 'community',
  reply: postPage.pick({ version: true }),
  handle: async ({ db }) => ({ version: await readVersion(db) }),
});

export const listPostsForStaff = defineRoute({
  endpoint: 'GET /api/admin/community/posts',
  summary: 'The community’s posts, or the replies to one, for a moderator',
  access: 'admin',
  query: listQuery,
  reply: postPage,
  handle: (dependencies, { caller, query }) => readPosts(dependencies, caller.id, query),
});
