import * as z from 'zod';
import { BENEFIT_IDS } from '../billing/benefits.ts';

const NOTICE_KINDS = ['message', 'action', 'reply', 'mention', 'seat'] as const;

/** Something that a member should hear of. It holds nobody's name or words, so it is safe on a lock screen. */
export const newsSchema = z.object({
  /** Later news with the same key takes this one's place. */
  key: z.string(),
  kind: z.enum(NOTICE_KINDS),
  title: z.string(),
  href: z.string(),
  /** The path of the message that it is about. That is read when the inbox is, so an edit or an erasure shows there. */
  quotes: z.string().nullable().default(null),
  /** It is kept from a member whose plan lacks this. */
  needs: z.enum(BENEFIT_IDS).nullable().default(null),
  /** `own` is for news whose feature sends an email itself. It is `done` once pushed or in a daily email. */
  email: z.enum(['daily', 'own', 'done']).default('daily'),
});

export const noticeSchema = newsSchema.extend({ at: z.date(), seen: z.boolean() });

export type News = z.input<typeof newsSchema>;
export type Notice = z.output<typeof noticeSchema>;

export const tellBySchema = z.enum(['push', 'email', 'none']);

export const NOTICES_KEPT = 50;

/** The newest first. A repeat, or news that was overtaken on its way, gives back the very same list. */
export function withNotice(notices: Notice[], notice: Notice): Notice[] {
  const known = notices.find(({ key }) => key === notice.key);
  const isRepeat =
    known?.at.getTime() === notice.at.getTime() &&
    known.title === notice.title &&
    known.quotes === notice.quotes;
  if (isRepeat || (known && known.at > notice.at)) return notices;
  // A run of unread news under one key is told of once.
  const email = known && !known.seen && known.email === 'done' ? 'done' : notice.email;
  return [{ ...notice, email }, ...notices.filter((other) => other !== known)]
    .sort((a, b) => b.at.getTime() - a.at.getTime())
    .slice(0, NOTICES_KEPT);
}

export function unreadIn(notices: Notice[]): number {
  return notices.filter(({ seen }) => !seen).length;
}
