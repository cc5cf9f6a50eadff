import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { newsSchema, withNotice, type News } from '#domain/members/inbox/notice.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isLocked } from '#platform/http/guards.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { EMPTY_INBOX, inboxOf, storeInbox } from './collections.ts';
import { arrangeToTell } from './tell.ts';

/** It reads and then writes, so call it after the transaction's other reads. */
export async function addNotice(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Member,
  news: News,
  at = dependencies.clock.now(),
): Promise<void> {
  const { db } = dependencies;
  const notice = { ...newsSchema.parse(news), at, seen: false };
  if (notice.needs && isLocked(dependencies, member, notice.needs)) return;
  const before = (await transaction.get(inboxOf(db, member.id))).data() ?? EMPTY_INBOX;
  const notices = withNotice(before.notices, notice);
  if (notices === before.notices) return;
  const awaitsEmail = arrangeToTell(dependencies, transaction, member, before, notice);
  storeInbox(db, transaction, member.id, { ...before, notices, awaitsEmail });
}

const payload = z.object({ memberIds: z.array(z.string()), news: newsSchema, at: z.date() });

const AT_ONCE = 20;

export async function notifyNow(
  dependencies: Dependencies,
  memberIds: string[],
  news: News,
  at: Date,
): Promise<void> {
  const { db } = dependencies;
  await Promise.all(
    memberIds.map((id) =>
      db.runTransaction(async (transaction) => {
        const member = (await transaction.get(members.in(db).doc(id))).data();
        if (member) await addNotice(dependencies, transaction, { ...member, id }, news, at);
      }),
    ),
  );
}

export const fillInboxes = defineJob({
  name: 'fill-inboxes',
  payload,
  async run(dependencies, { memberIds, news, at }) {
    await notifyNow(dependencies, memberIds.slice(0, AT_ONCE), news, at);
    if (memberIds.length > AT_ONCE)
      return { continueWith: { memberIds: memberIds.slice(AT_ONCE), news, at } };
  },
});

/** Puts news in each member's inbox, if the transaction commits. */
export function notify(
  dependencies: Dependencies,
  transaction: Transaction,
  memberIds: string[],
  news: News,
): void {
  const at = dependencies.clock.now();
  enqueue(dependencies, transaction, fillInboxes, { memberIds, news: newsSchema.parse(news), at });
}
