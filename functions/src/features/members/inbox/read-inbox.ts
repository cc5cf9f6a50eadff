import * as z from 'zod';
import { noticeSchema, tellBySchema } from '#domain/members/inbox/notice.ts';
import { isOffered } from '#domain/site/offered.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineRoute } from '#platform/http/route.ts';
import { EMPTY_INBOX, inboxOf } from './collections.ts';

const quoteSchema = z.object({ name: z.string(), text: z.string().min(1) });

export const readInbox = defineRoute({
  endpoint: 'GET /api/inbox',
  summary: 'Messages from the coach, replies, mentions and news of seats, the newest first',
  access: 'member',
  reply: z.object({
    now: z.date(),
    tellBy: tellBySchema,
    /** The switches in Settings, which stand above `tellBy`. */
    allows: z.object({ email: z.boolean(), push: z.boolean() }),
    notices: z.array(
      noticeSchema
        .pick({ key: true, kind: true, title: true, href: true, at: true, seen: true })
        .extend({ quote: quoteSchema.nullable() }),
    ),
  }),
  async handle(dependencies, { caller }) {
    const { db, clock } = dependencies;
    const { notices, tellBy } = (await inboxOf(db, caller.id).get()).data() ?? EMPTY_INBOX;
    const open = notices.filter(
      ({ href, needs }) => isOffered(href) && !(needs && isLocked(dependencies, caller, needs)),
    );
    const quoted = await Promise.all(
      open.map(async (notice) => ({
        ...notice,
        quote: notice.quotes ? quoteSchema.safeParse((await db.doc(notice.quotes).get()).data()).data : null,
      })),
    );
    return {
      now: clock.now(),
      tellBy,
      allows: caller.notifications,
      // A message that has been removed takes its notice with it.
      notices: quoted.flatMap(({ quote, ...notice }) => (quote === undefined ? [] : { ...notice, quote })),
    };
  },
});
