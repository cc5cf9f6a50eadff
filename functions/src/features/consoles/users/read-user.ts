import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { sightOf } from '#domain/members/account/privacy/sight.ts';
import { readStepsTaken } from '#functions/features/coaching/public.ts';
import { ifNoUser, ledgerView, readLedger, viewMembership } from '#functions/features/members/public.ts';
import { readPracticeRecord, readStatuses } from '#functions/features/progress/public.ts';
import { readOnboardingStatus } from '#functions/features/sales/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { idParams } from '#platform/store/records.ts';
import { subscriptionView, viewSubscription } from './list-subscriptions.ts';
import { userRow } from './list-users.ts';

const completionView = z.object({
  practiceDays: z.int(),
  steps: z.array(z.object({ title: z.string(), done: z.boolean() })),
});

/** Whether things were done, and nothing of what was answered. */
async function readCompletion(
  dependencies: Dependencies,
  member: Member,
): Promise<z.input<typeof completionView> | null> {
  if (sightOf('admin', 'progress', member.consents) === 'none') return null;
  const [onboarding, record, assessments, engagement] = await Promise.all([
    readOnboardingStatus(dependencies, member),
    readPracticeRecord(dependencies, member.id),
    readStatuses(dependencies, member.id),
    readStepsTaken(dependencies, member.id),
  ]);
  const seen = assessments.filter(
    ({ kind }) => sightOf('admin', kind === 'circledna' ? 'health' : 'progress', member.consents) !== 'none',
  );
  return {
    practiceDays: record.completedDates.length,
    steps: [
      { title: 'Onboarding', done: onboarding === 'done' },
      ...seen.map(({ title, recent }) => ({ title, done: recent.length > 0 })),
      ...engagement,
    ],
  };
}

export const readUser = defineRoute({
  endpoint: 'GET /api/admin/users/{id}',
  summary: 'One member: their profile, plan and payments, and what they have completed',
  access: 'admin',
  params: idParams,
  reply: userRow.extend({
    ...ledgerView.shape,
    emailVerified: z.boolean(),
    hasSecondFactor: z.boolean(),
    phone: z.string().nullable(),
    timeZone: z.string(),
    bio: z.string(),
    coachId: z.string().nullable(),
    subscription: subscriptionView.nullable(),
    completion: completionView.nullable(),
  }),
  async handle(dependencies, { params: { id } }) {
    const stored = (await members.in(dependencies.db).doc(id).get()).data();
    if (!stored)
      throw new ApiError('not_found', 'There is no such member. They may have deleted their account.');
    const member = { ...stored, id };
    const [user, ledger, completion] = await Promise.all([
      dependencies.auth.getUser(id).catch(ifNoUser),
      readLedger(dependencies, id),
      readCompletion(dependencies, member),
    ]);
    return {
      ...member,
      ...ledger,
      hasSecondFactor: Boolean(user?.multiFactor?.enrolledFactors.length),
      membership: viewMembership(dependencies, member.membership),
      subscription: viewSubscription(dependencies, member),
      completion,
    };
  },
});
