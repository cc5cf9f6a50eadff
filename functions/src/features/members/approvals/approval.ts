import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { NEEDS_APPROVAL } from '#domain/members/approvals/needs-approval.ts';

export const approvalView = z.enum(['approved', 'needed', 'requested', 'declined']);

/** On trial, a mastermind or a one-to-one needs a yes from staff. Paying members need none. */
export function approvalOf({ membership, trialApproval }: Member): z.output<typeof approvalView> {
  return membership.status === 'trialing' ? (trialApproval ?? 'needed') : 'approved';
}

export function requireApproval(member: Member): void {
  if (approvalOf(member) !== 'approved')
    throw new ApiError('forbidden', `During a trial, ${NEEDS_APPROVAL.things} need a yes from our team.`);
}
