import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { NEEDS_APPROVAL } from '#domain/members/approvals/needs-approval.ts';
import { findPlan } from '#domain/members/billing/plans.ts';
import { paths } from '#domain/site/paths.ts';
import { defineRoute } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { rereadMember } from '../account/change-access.ts';
import { approvalOf, approvalView } from './approval.ts';

export const requestApproval = defineRoute({
  endpoint: 'POST /api/trial-approval',
  summary: 'Ask staff to open masterminds and one-to-one sessions during a trial',
  access: 'member',
  needs: 'practice',
  reply: z.object({ approval: approvalView }),
  handle(dependencies, { caller }) {
    const { db, catalogue, linkTo } = dependencies;
    const { coachingSessions, benefits } = findPlan(catalogue.pricing, caller.membership.plan);
    if (coachingSessions === 0 && !benefits.includes('executiveMastermind'))
      throw new ApiError('conflict', 'Nothing in your plan needs approval.');
    return db.runTransaction(async (transaction) => {
      const member = await rereadMember(dependencies, transaction, caller.id);
      if (approvalOf(member) !== 'needed') return { approval: approvalOf(member) };
      transaction.update(members.in(db).doc(member.id), { trialApproval: 'requested' });
      const subject = `${member.name} asks for trial approval`;
      queueLetter(dependencies, transaction, {
        kind: 'staff-alert',
        to: catalogue.site.email,
        about: member.id,
        subject,
        heading: subject,
        paragraphs: [`They would like to ${NEEDS_APPROVAL.acts.join(' or ')} during their trial.`],
        action: { label: 'Decide', url: linkTo(paths.adminProgrammeTab('trials')) },
        reason: 'This came from the member app.',
      });
      return { approval: 'requested' as const };
    });
  },
});
