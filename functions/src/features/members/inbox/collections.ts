import type { DocumentReference, Firestore, Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { noticeSchema, tellBySchema, unreadIn } from '#domain/members/inbox/notice.ts';
import { members } from '#platform/people.ts';
import { defineCollection } from '#platform/store/collection.ts';

const inboxSchema = z.object({
  notices: z.array(noticeSchema),
  tellBy: tellBySchema,
  /** A daily email is on its way, and will take in whatever else arrives before it goes. */
  awaitsEmail: z.boolean(),
});

export type Inbox = z.output<typeof inboxSchema>;

export const EMPTY_INBOX: Inbox = { notices: [], tellBy: 'email', awaitsEmail: false };

/** One document. */
export const inboxes = defineCollection('members/*/inboxes', inboxSchema);

export function inboxOf(db: Firestore, memberId: string): DocumentReference<Inbox> {
  return inboxes.in(db, memberId).doc('current');
}

/** The only way in which an inbox is written. It keeps the member's unread count in step. */
export function storeInbox(db: Firestore, transaction: Transaction, memberId: string, inbox: Inbox): void {
  transaction.set(inboxOf(db, memberId), inbox);
  transaction.update(members.in(db).doc(memberId), { unread: unreadIn(inbox.notices) });
}
