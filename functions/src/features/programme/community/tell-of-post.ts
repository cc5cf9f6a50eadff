import * as z from 'zod';
import { mentionedIn } from '#domain/programme/community/mentions.ts';
import { paths } from '#domain/site/paths.ts';
import { notifyNow } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { posts, type Post } from './collections.ts';

/** There is no list of members to search, so a mention finds those in the thread and in this many of the latest posts. */
const LOOKS_BACK = 100;

async function latest({ db }: Dependencies, parentId?: string): Promise<Post[]> {
  const among = parentId ? posts.in(db).where('parentId', '==', parentId) : posts.in(db);
  return (await among.orderBy('createdAt', 'desc').limit(LOOKS_BACK).get()).docs.map((post) => post.data());
}

function authorsOf(written: Post[]): { id: string; name: string }[] {
  return written.flatMap(({ authorId, name }) => (authorId ? { id: authorId, name } : []));
}

/** Tells those whom a post mentions and, if it is a new reply, the others in its thread. */
export const tellOfPost = defineJob({
  name: 'tell-of-post',
  payload: z.object({ id: z.string(), isEdit: z.boolean() }),
  async run(dependencies, { id, isEdit }) {
    const { db } = dependencies;
    const reference = posts.in(db).doc(id);
    const post = (await reference.get()).data();
    if (!post?.authorId) return;
    const { parentId, text, createdAt } = post;
    const opening = parentId ? (await posts.in(db).doc(parentId).get()).data() : undefined;
    const thread = parentId && opening ? [opening, ...(await latest(dependencies, parentId))] : [];
    const nearby = text.includes('@') ? await latest(dependencies) : [];
    const mentioned = mentionedIn(text, authorsOf([...thread, ...nearby]));

    const about = { href: paths.thread(parentId ?? id), quotes: reference.path, needs: 'community' } as const;
    // Dated as the post is, so that an edit tells nobody twice.
    const tell = (ids: string[], key: string, kind: 'reply' | 'mention', title: string): Promise<void> =>
      notifyNow(
        dependencies,
        [...new Set(ids)].filter((other) => other !== post.authorId),
        { ...about, key, kind, title },
        createdAt,
      );
    await tell(mentioned, `mention-${id}`, 'mention', 'You were mentioned in the community');
    if (isEdit) return;
    const others = authorsOf(thread.filter((earlier) => earlier.createdAt <= createdAt))
      .map((author) => author.id)
      .filter((other) => !mentioned.includes(other));
    const opener = others.filter((other) => other === opening?.authorId);
    const repliers = others.filter((other) => !opener.includes(other));
    await tell(opener, `replies-${parentId}`, 'reply', 'A reply to your post');
    await tell(repliers, `replies-${parentId}`, 'reply', 'A reply in a conversation that you joined');
  },
});
