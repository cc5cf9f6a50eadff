import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { paths } from '#domain/site/paths.ts';
import { accountLetter, coachOf, rereadMember } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done, type Done } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { announce } from '#platform/member-events.ts';
import { members } from '#platform/people.ts';
import { coachMessages, stateOf } from './collections.ts';

/** The member with all that they shared until now closed to their coach, and a question waiting for them. */
export function closedToCoach(member: Member, coachSince: Date): Member {
  return {
    ...member,
    coachSince,
    hasCoachNews: true,
    consents: { ...member.consents, coachSeesHealth: false },
  };
}

/** For a member whose `coachId` has just been changed. It tells them, and gives the member for the caller to store. */
export async function handOver(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Member,
): Promise<Member> {
  const { db, clock, linkTo, catalogue } = dependencies;
  const name = (await coachOf(dependencies, member))?.name ?? catalogue.site.name;
  const letter = accountLetter(dependencies, member, {
    kind: 'coach-changed',
    subject: `${name} is now your coach`,
    paragraphs: [
      `${name} can see your goals, outcomes, practice, courses and work-style results.`,
      'Your earlier messages, the writing, forms and brief that you shared, and your health data are closed to them unless you say otherwise.',
    ],
    action: { label: 'Choose what they see', url: linkTo(paths.sessions) },
  });
  queueLetter(dependencies, transaction, letter);
  announce(dependencies, transaction, 'coachChanged', member.id);
  transaction.set(stateOf(db, member.id), { unread: { coach: null } }, { merge: true });
  return { ...closedToCoach(member, clock.now()), awaitingReplySince: null };
}

const answerSchema = z.object({
  coachSince: z.iso.datetime().meta({ description: 'From `GET /api/sessions`: which change this answers.' }),
  history: z.boolean(),
  health: z.boolean(),
});

export async function settleHandOver(
  dependencies: Dependencies,
  memberId: string,
  { coachSince, history, health }: z.output<typeof answerSchema>,
): Promise<Done> {
  const { db } = dependencies;
  const reference = members.in(db).doc(memberId);
  await db.runTransaction(async (transaction) => {
    const member = await rereadMember(dependencies, transaction, memberId);
    if (!member.coachSince) return;
    if (member.coachSince.getTime() !== Date.parse(coachSince))
      throw new ApiError('conflict', 'Your coach has changed again. Reload the page to see who it is.');
    const [last] = (await transaction.get(coachMessages.in(db, member.id).orderBy('at', 'desc').limit(1)))
      .docs;
    const unanswered = history && last?.data().authorId === member.id ? last.data().at : null;
    transaction.set(reference, {
      ...member,
      coachSince: history ? null : member.coachSince,
      hasCoachNews: false,
      consents: { ...member.consents, coachSeesHealth: health },
      awaitingReplySince: member.awaitingReplySince ?? unanswered,
    });
    audit(dependencies, transaction, {
      actor: member.id,
      action: 'member.hand-over-answered',
      subject: reference.path,
      details: { history, coachSeesHealth: health },
    });
  });
  return {};
}

export const answerHandOver = defineRoute({
  endpoint: 'PUT /api/coaching/hand-over',
  summary: 'Say whether a new coach may see what was shared before them, and the member’s health data',
  access: 'member',
  body: answerSchema,
  reply: done,
  handle: (dependencies, { caller, body }) => settleHandOver(dependencies, caller.id, body),
});
