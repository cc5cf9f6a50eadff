import * as z from 'zod';
import { tellBySchema, unreadIn, type Notice } from '#domain/members/inbox/notice.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { EMPTY_INBOX, inboxOf, storeInbox } from './collections.ts';

/** Gives how many are still unread. */
export function seeNotices(
  { db }: Dependencies,
  memberId: string,
  isSeen: (notice: Notice) => boolean,
): Promise<number> {
  return db.runTransaction(async (transaction) => {
    const inbox = (await transaction.get(inboxOf(db, memberId))).data() ?? EMPTY_INBOX;
    const notices = inbox.notices.map((notice) => ({ ...notice, seen: notice.seen || isSeen(notice) }));
    if (unreadIn(notices) < unreadIn(inbox.notices))
      storeInbox(db, transaction, memberId, { ...inbox, notices });
    return unreadIn(notices);
  });
}

export const seeInbox = defineRoute({
  endpoint: 'POST /api/inbox/seen',
  summary: 'Say that the member has seen their notices: up to a moment, and about one page or all',
  access: 'member',
  body: z.object({ until: z.iso.datetime(), href: z.string().max(300).optional() }),
  reply: z.object({ unread: z.int() }),
  handle: async (dependencies, { caller, body }) => ({
    unread: await seeNotices(
      dependencies,
      caller.id,
      ({ at, href }) => at <= new Date(body.until) && href === (body.href ?? href),
    ),
  }),
});

export const chooseTelling = defineRoute({
  endpoint: 'PUT /api/inbox/telling',
  summary: 'Choose how to hear of new notices: by push, by a daily email, or not at all',
  access: 'member',
  body: z.object({ tellBy: tellBySchema }),
  reply: done,
  async handle({ db }, { caller, body }) {
    await db.runTransaction(async (transaction) => {
      const inbox = (await transaction.get(inboxOf(db, caller.id))).data() ?? EMPTY_INBOX;
      storeInbox(db, transaction, caller.id, { ...inbox, ...body });
    });
    return {};
  },
});
