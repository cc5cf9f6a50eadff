import * as z from 'zod';
import { REACTION_IDS } from '#domain/programme/community/reactions.ts';
import { defineCollection } from '#platform/store/collection.ts';

const postSchema = z.object({
  /** Null for a post, and the post's id for a reply. */
  parentId: z.string().nullable(),
  /** Null once it is removed: an empty shell stays, so that its replies keep their place. */
  authorId: z.string().nullable(),
  name: z.string(),
  byStaff: z.boolean(),
  text: z.string(),
  pinned: z.boolean(),
  edited: z.boolean(),
  replyCount: z.int(),
  /** How many gave each reaction. Who they were is in `postReactions`. */
  reactions: z.partialRecord(z.enum(REACTION_IDS), z.int()),
  createdAt: z.date(),
  /** When anything about it last changed, by which an open board knows to reload. */
  changedAt: z.date().optional(),
});

export type Post = z.output<typeof postSchema>;

export const posts = defineCollection('posts', postSchema);

/** Keyed by the post and the member, who gives each post one reaction at most. */
export const postReactions = defineCollection(
  'postReactions',
  z.object({ postId: z.string(), memberId: z.string(), reaction: z.enum(REACTION_IDS) }),
);

/** Keyed by the post and the member. It is deleted when staff have dealt with it. */
export const postReports = defineCollection(
  'postReports',
  z.object({ postId: z.string(), memberId: z.string(), reason: z.string(), createdAt: z.date() }),
);

export function pairId(postId: string, memberId: string): string {
  return `${postId}_${memberId}`;
}
