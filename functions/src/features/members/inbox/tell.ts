import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { nextAt } from '#domain/members/account/rhythm.ts';
import type { Notice } from '#domain/members/inbox/notice.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { after, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { toMember, type Letter } from '#platform/mail/letter.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { pushTo } from '../push/send.ts';
import { EMPTY_INBOX, inboxOf, storeInbox, type Inbox } from './collections.ts';

/** On the member's own clock. */
const EMAIL_AT = '17:00';
/** Somebody who is in the conversation has read it by then, and is not disturbed. */
const PUSH_AFTER = MINUTE;

/** Queues whatever will tell the member of a notice, and says whether a daily email is now on its way. */
export function arrangeToTell(
  dependencies: Dependencies,
  transaction: Transaction,
  { id: memberId, timeZone }: Member,
  { tellBy, awaitsEmail }: Inbox,
  { key, email }: Notice,
): boolean {
  const now = dependencies.clock.now();
  if (tellBy === 'push')
    enqueue(dependencies, transaction, pushNotice, { memberId, key }, after(now, PUSH_AFTER));
  if (awaitsEmail || tellBy === 'none' || email !== 'daily') return awaitsEmail;
  // Also for those who chose push, in case no device takes it.
  const dueAt = nextAt(EMAIL_AT, timeZone, after(now, 5 * PUSH_AFTER));
  enqueue(dependencies, transaction, emailInbox, { memberId }, dueAt);
  return true;
}

function asTold(notices: Notice[], isTold: (notice: Notice) => boolean): Notice[] {
  return notices.map((notice) => (isTold(notice) ? { ...notice, email: 'done' } : notice));
}

export const pushNotice = defineJob({
  name: 'push-notice',
  payload: z.object({ memberId: z.string(), key: z.string() }),
  async run(dependencies, { memberId: id, key }) {
    const { db, catalogue } = dependencies;
    const member = (await members.in(db).doc(id).get()).data();
    const { notices, tellBy } = (await inboxOf(db, id).get()).data() ?? EMPTY_INBOX;
    const notice = notices.find((one) => one.key === key && !one.seen && one.email !== 'done');
    if (!member?.notifications.push || member.suspended || tellBy !== 'push' || !notice) return;
    const message = { title: notice.title, body: catalogue.site.name, path: notice.href };
    if (!(await pushTo(dependencies, { ...member, id }, message))) return;
    await db.runTransaction(async (transaction) => {
      const inbox = (await transaction.get(inboxOf(db, id))).data();
      if (inbox)
        storeInbox(db, transaction, id, {
          ...inbox,
          notices: asTold(inbox.notices, (one) => one.key === key),
        });
    });
  },
});

function wantsEmail({ notifications, suspended }: Omit<Member, 'id'>, { tellBy }: Inbox): boolean {
  return notifications.email && !suspended && tellBy !== 'none';
}

/** For a feature that sends its own email about a notice: not after a push, nor to a member who wants none. */
export async function wantsEmailAbout({ db }: Dependencies, member: Member, key: string): Promise<boolean> {
  const inbox = (await inboxOf(db, member.id).get()).data() ?? EMPTY_INBOX;
  return wantsEmail(member, inbox) && inbox.notices.find((one) => one.key === key)?.email !== 'done';
}

function dailyLetter({ linkTo }: Dependencies, member: Member, notices: Notice[]): Letter {
  const only = notices.length === 1 ? notices[0] : undefined;
  const subject = only?.title ?? `${plural(notices.length, 'new thing')} in your inbox`;
  const lines = [...Map.groupBy(notices, ({ title }) => title)].map(([title, { length }]) =>
    length > 1 ? `${title} (${length})` : title,
  );
  return {
    kind: 'daily-inbox',
    ...toMember(member),
    subject,
    heading: subject,
    paragraphs: only ? ['It is waiting for you in the app.'] : lines,
    action: { label: only ? 'Open it' : 'Open your inbox', url: linkTo(only?.href ?? paths.inbox) },
    reason: 'You get at most one of these a day, about what you have not read. Change that in your inbox.',
  };
}

export const emailInbox = defineJob({
  name: 'email-inbox',
  payload: z.object({ memberId: z.string() }),
  run: (dependencies, { memberId: id }) =>
    dependencies.db.runTransaction(async (transaction) => {
      const { db } = dependencies;
      const member = (await transaction.get(members.in(db).doc(id))).data();
      const inbox = (await transaction.get(inboxOf(db, id))).data();
      if (!member || !inbox?.awaitsEmail) return;
      const due = inbox.notices.filter(
        ({ seen, email, href }) => !seen && email === 'daily' && isOffered(href),
      );
      if (due.length > 0 && wantsEmail(member, inbox))
        queueLetter(dependencies, transaction, dailyLetter(dependencies, { ...member, id }, due));
      const notices = asTold(inbox.notices, (one) => due.includes(one));
      storeInbox(db, transaction, id, { ...inbox, notices, awaitsEmail: false });
    }),
});
