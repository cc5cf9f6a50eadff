import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { mayTry } from '#domain/members/access/access.ts';
import { startTrial } from '#domain/members/billing/membership.ts';
import { openPlans, refuseRetired, requirePlan } from '#domain/members/billing/plans.ts';
import { defineRoute } from '#platform/http/route.ts';
import { changeAccess, rereadMember } from '../account/change-access.ts';
import { scheduleTrialLetters } from '../account/trial-letters.ts';
import { billingView, readBilling } from './read-billing.ts';

export const switchTrial = defineRoute({
  endpoint: 'PUT /api/billing/trial',
  summary: 'Try a plan for the rest of the free trial, or move to the free plan once access has ended',
  access: 'member',
  body: z.object({ plan: z.string() }),
  reply: billingView,
  async handle(dependencies, { caller, body: { plan } }) {
    const { db, clock, catalogue } = dependencies;
    refuseRetired(catalogue.pricing, plan);
    const isFree = requirePlan(openPlans(catalogue.pricing), plan).price === 0;
    await db.runTransaction(async (transaction) => {
      const member = await rereadMember(dependencies, transaction, caller.id);
      const { ownPlan: membership } = member;
      if (isFree) {
        // Their membership gives way to the free plan if it has ended, and not otherwise.
        if (changeAccess(dependencies, transaction, member, {}, member.id).ownPlan.source === 'free') return;
        throw new ApiError('conflict', 'You move to the free plan when your trial or subscription ends.');
      }
      if (!mayTry(member, clock.now())) {
        throw new ApiError(
          'conflict',
          'A plan can be tried only during the free trial, before you subscribe.',
        );
      }
      const isNew = membership.trialEndsAt === null;
      const trial = isNew
        ? startTrial(plan, catalogue.pricing.trialDays, clock.now())
        : { ...membership, plan };
      changeAccess(dependencies, transaction, member, { ownPlan: trial }, member.id);
      if (isNew && trial.trialEndsAt)
        scheduleTrialLetters(dependencies, transaction, member.id, trial.trialEndsAt);
    });
    return readBilling(dependencies, caller.id);
  },
});
