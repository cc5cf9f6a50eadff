import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { offers } from '#domain/site/offered.ts';

export const NEEDS_APPROVAL = offers('mastermind')
  ? { things: 'masterminds and one-to-one sessions', acts: ['join a mastermind', 'book a one-to-one'] }
  : { things: 'one-to-one sessions', acts: ['book a one-to-one'] };

export const approvalView = z.enum(['approved', 'needed', 'requested', 'declined']);

/** On trial, a mastermind or a one-to-one needs a yes from staff. Paying members need none. */
export function approvalOf({ membership, trialApproval }: Member): z.output<typeof approvalView> {
  return membership.status === 'trialing' ? (trialApproval ?? 'needed') : 'approved';
}

export function requireApproval(member: Member): void {
  if (approvalOf(member) !== 'approved')
    throw new ApiError('forbidden', `During a trial, ${NEEDS_APPROVAL.things} need a yes from our team.`);
}
