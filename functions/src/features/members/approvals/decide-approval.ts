import type { Firestore, Query } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Member } from '#domain/members/account/member.ts';
import { NEEDS_APPROVAL } from '#domain/members/approvals/needs-approval.ts';
import { offers } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams } from '#platform/store/records.ts';
import { accountLetter } from '../account/account-letter.ts';
import { rereadMember } from '../account/change-access.ts';
import { membershipView, viewMembership } from '../account/membership-view.ts';
import { addNotice } from '../inbox/notify.ts';

const ANSWERS = {
  approved: {
    subject: 'Masterminds and sessions are open to you',
    text: `You can now ${NEEDS_APPROVAL.acts.join(' and ')} during your trial.`,
  },
  declined: {
    subject: 'About your request',
    text: `We cannot open ${NEEDS_APPROVAL.things} during this trial. They open as soon as your paid plan starts, and everything else is yours to try.`,
  },
};

export function awaitingApproval(db: Firestore): Query<Omit<Member, 'id'>> {
  return members
    .in(db)
    .where('trialApproval', '==', 'requested')
    .where('membership.status', '==', 'trialing');
}

export const listApprovals = defineRoute({
  endpoint: 'GET /api/admin/trial-approvals',
  summary: 'The trial members who are waiting for an answer',
  access: 'admin',
  query: pageQuery,
  reply: pageOf(
    z.object({
      id: z.string(),
      name: z.string(),
      email: z.string(),
      emailVerified: z.boolean(),
      membership: membershipView,
    }),
  ),
  async handle(dependencies, { query }) {
    const { items, nextCursor } = await readPage(awaitingApproval(dependencies.db), 'createdAt', query);
    return {
      nextCursor,
      items: items.map((member) => ({
        ...member,
        membership: viewMembership(dependencies, member.membership),
      })),
    };
  },
});

export const decideApproval = defineRoute({
  endpoint: 'PUT /api/admin/trial-approvals/{id}',
  summary: 'Approve or decline a trial member, and tell them',
  access: 'admin',
  params: idParams,
  body: z.object({ answer: z.enum(['approved', 'declined']) }),
  reply: done,
  async handle(dependencies, { caller, params, body: { answer } }) {
    const reference = members.in(dependencies.db).doc(params.id);
    await dependencies.db.runTransaction(async (transaction) => {
      const member = await rereadMember(dependencies, transaction, params.id);
      if (member.trialApproval === answer) return;
      const { subject, text } = ANSWERS[answer];
      const [label, href] = offers('mastermind')
        ? ['See the groups', paths.mastermind]
        : ['See your sessions', paths.sessions];
      const action = { label, url: dependencies.linkTo(href) };
      await addNotice(dependencies, transaction, member, {
        key: 'trial-approval',
        kind: 'seat',
        title: subject,
        href,
        email: 'own',
      });
      transaction.update(reference, { trialApproval: answer });
      queueLetter(
        dependencies,
        transaction,
        accountLetter(dependencies, member, {
          kind: 'trial-approval',
          subject,
          paragraphs: [text],
          action,
        }),
      );
      audit(dependencies, transaction, {
        actor: caller.id,
        action: `member.trial-${answer}`,
        subject: reference.path,
      });
    });
    return {};
  },
});
