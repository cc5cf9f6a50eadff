import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { paths } from '#domain/site/paths.ts';
import { after, MINUTE } from '#domain/time/durations.ts';
import {
  addNotice,
  coachOf,
  rereadMember,
  wantsEmailAbout,
  type newMessage,
} from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { deliverLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { coachMessages, stateOf } from './collections.ts';

const UNREAD_FOR = 15 * MINUTE;

/** The key of the thread's notice in the member's inbox. */
export const COACH_WROTE = 'coach-wrote';

export const tellOfUnread = defineJob({
  name: 'tell-of-unread',
  payload: z.object({ memberId: z.string(), reader: z.enum(['member', 'coach']), messageId: z.string() }),
  async run(dependencies, { memberId, reader, messageId }, jobId) {
    const { db, linkTo } = dependencies;
    if ((await stateOf(db, memberId).get()).data()?.unread[reader] !== messageId) return;
    const member = (await members.in(db).doc(memberId).get()).data();
    const coach = member && (await coachOf(dependencies, member));
    if (!member || !coach) return;
    if (
      reader === 'member' &&
      !(await wantsEmailAbout(dependencies, { ...member, id: memberId }, COACH_WROTE))
    )
      return;
    const [from, to, path] =
      reader === 'member'
        ? [coach, member, paths.coachTab('messages')]
        : [member, coach, paths.adminClient(memberId, 'messages')];
    const subject = `${from.name} has written to you`;
    // The words stay in the app: a mailbox is a poor place for a coaching conversation.
    const letter = {
      kind: 'unread-message',
      to: to.email,
      about: memberId,
      subject,
      heading: subject,
      paragraphs: ['You have a message that you have not read.'],
      action: { label: 'Read and reply', url: linkTo(path) },
      reason: 'You get one email for each run of unread messages.',
    };
    await deliverLetter(dependencies, letter, jobId);
  },
});

/** `alongside` writes in the same transaction, and so only the first time that the message is sent. */
export function sendMessage(
  dependencies: Dependencies,
  author: { id: string; name: string },
  memberId: string,
  { id, text }: z.output<typeof newMessage>,
  alongside?: (transaction: Transaction) => void,
): Promise<void> {
  const { db, clock } = dependencies;
  const reader = author.id === memberId ? 'coach' : 'member';
  const reference = coachMessages.in(db, memberId).doc(id);
  return db.runTransaction(async (transaction) => {
    const member = await rereadMember(dependencies, transaction, memberId);
    const unread = (await transaction.get(stateOf(db, memberId))).data()?.unread[reader];
    if ((await transaction.get(reference)).exists) return;

    if (reader === 'member')
      await addNotice(dependencies, transaction, member, {
        key: COACH_WROTE,
        kind: 'message',
        title: 'Your coach has written to you',
        href: paths.coachTab('messages'),
        quotes: reference.path,
        email: 'own',
      });
    const at = clock.now();
    transaction.create(reference, { authorId: author.id, name: author.name, text, at });
    alongside?.(transaction);
    transaction.update(
      members.in(db).doc(memberId),
      reader === 'coach'
        ? { awaitingReplySince: member.awaitingReplySince ?? at, lastActiveAt: at }
        : { awaitingReplySince: null },
    );
    if (reader === 'member')
      audit(dependencies, transaction, {
        actor: author.id,
        action: 'client.messaged',
        subject: members.in(db).doc(memberId).path,
      });
    if (unread) return;
    transaction.set(stateOf(db, memberId), { unread: { [reader]: id } }, { merge: true });
    enqueue(
      dependencies,
      transaction,
      tellOfUnread,
      { memberId, reader, messageId: id },
      after(at, UNREAD_FOR),
    );
  });
}
