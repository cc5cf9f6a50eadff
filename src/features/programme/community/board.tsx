import { MessageCircle, Pin } from 'lucide-react';
import { use, useState, type ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { timeAgo } from '#domain/time/time-ago.ts';
import { Locked } from '#features/members/public.ts';
import { hasCode } from '#lib/api/api.ts';
import { Avatar } from '#ui/avatar.tsx';
import { Badge } from '#ui/badge.tsx';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Few } from '#ui/few.tsx';
import { Paged } from '#ui/paged.tsx';
import { Empty } from '#ui/states.tsx';
import { MoreActions, Reactions } from './post-actions.tsx';
import { PostForm } from './post-form.tsx';
import { ModeratorContext, usePosts, type Post } from './queries.ts';

/** With an `id`, that post alone, with its replies open. */
export function Board({ id }: { id?: string }): ReactNode {
  const isModerator = use(ModeratorContext);
  const posts = usePosts({ id });
  const now = posts.data?.pages[0]?.now ?? '';
  if (hasCode(posts.error, 'plan_required'))
    return (
      <Locked benefit="community">Share a win, ask a question, and learn from the other members.</Locked>
    );
  return (
    <div className="grid max-w-3xl gap-4">
      {!id && (
        <Card>
          <PostForm
            label={isModerator ? 'Write to all members' : 'Share a win, a question or a lesson'}
            submit="Post"
            names={namesIn(posts.data?.pages.flatMap(({ items }) => items))}
          />
        </Card>
      )}
      <Paged
        query={posts}
        empty={
          id ? (
            <Empty title="This post has gone">It was removed by its author or a moderator.</Empty>
          ) : (
            <Empty title="Nobody has posted yet">
              Be the first: say who you are and what you are working on.
            </Empty>
          )
        }
      >
        {(rows) => (
          <Few first={5}>
            {rows.map((post) => (
              <Thread key={post.id} post={post} now={now} isAlone={Boolean(id)} />
            ))}
          </Few>
        )}
      </Paged>
    </div>
  );
}

function namesIn(posts: Post[] = []): string[] {
  return [...new Set(posts.flatMap(({ name, isMine }) => (name && !isMine ? name : [])))];
}

function Thread({ post, now, isAlone }: { post: Post; now: string; isAlone: boolean }): ReactNode {
  const [open, setOpen] = useState(isAlone);
  return (
    <article
      className={`min-w-0 rounded-card border bg-surface p-5 pb-3 sm:p-6 sm:pb-4 ${post.pinned ? 'border-ink' : ''}`}
    >
      <Message post={post} now={now}>
        <Button variant="quiet" size="chip" aria-expanded={open} onClick={() => setOpen(!open)}>
          <MessageCircle size={16} />{' '}
          {post.replyCount > 0 ? plural(post.replyCount, 'reply', 'replies') : 'Reply'}
        </Button>
      </Message>
      {open && <Replies post={post} />}
    </article>
  );
}

function Replies({ post }: { post: Post }): ReactNode {
  const replies = usePosts({ parentId: post.id });
  const now = replies.data?.pages[0]?.now ?? '';
  return (
    <div className="my-2 grid gap-3 border-l-2 pl-4 sm:ml-5 sm:pl-7">
      <Paged query={replies} empty={null} moreLabel="Earlier replies">
        {(rows) => rows.toReversed().map((reply) => <Message key={reply.id} post={reply} now={now} />)}
      </Paged>
      {!post.removed && (
        <PostForm
          label="Your reply"
          submit="Send reply"
          parentId={post.id}
          names={namesIn([post, ...(replies.data?.pages.flatMap(({ items }) => items) ?? [])])}
        />
      )}
    </div>
  );
}

/** A reply has no children: those are the way to a post's replies. */
function Message({ post, now, children }: { post: Post; now: string; children?: ReactNode }): ReactNode {
  if (post.removed) {
    return (
      <div className="flex flex-wrap items-center justify-between gap-2 text-muted">
        <em>This post was removed.</em> {children}
      </div>
    );
  }
  return (
    <div className="grid min-w-0 gap-2">
      <div className="flex items-center gap-3">
        <Avatar name={post.name} />
        <div className="min-w-0 flex-1">
          <p className="font-semibold wrap-anywhere">
            {post.name} {post.byStaff && <Badge tone="mind">Team</Badge>}
          </p>
          <p className="text-sm text-muted">
            {timeAgo(post.createdAt, now)}
            {post.edited && ', edited'}
          </p>
        </div>
        {post.pinned && (
          <p className="flex items-center gap-1.5 type-label">
            <Pin size={16} /> Pinned
          </p>
        )}
      </div>
      <PostText text={post.text} />
      <div className="flex flex-wrap items-center gap-1.5">
        <Reactions post={post} />
        {children}
        <MoreActions post={post} isReply={!children} />
      </div>
    </div>
  );
}

const LONG = /^[^]{500}|(\n[^\n]*){8}/;

function PostText({ text }: { text: string }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const isCut = !isWhole && LONG.test(text);
  return (
    <>
      <p className={`wrap-anywhere whitespace-pre-wrap ${isCut ? 'line-clamp-4' : ''}`}>{text}</p>
      {isCut && (
        <button type="button" className="justify-self-start py-1 text-sm link" onClick={() => setWhole(true)}>
          Read it all
        </button>
      )}
    </>
  );
}
