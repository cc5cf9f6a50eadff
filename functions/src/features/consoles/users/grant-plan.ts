import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { requirePlan } from '#domain/members/billing/plans.ts';
import { backToTrial, membershipWith } from '#domain/members/billing/subscription.ts';
import { changeMembership, rereadMember } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams } from '#platform/store/records.ts';

export const GRANTED = { status: 'active', source: 'grant', accessEndsAt: null } as const;

/** Gives a member a plan without payment, and with no end date. Any subscription carries on. */
export async function grantPlan(
  dependencies: Dependencies,
  actor: string,
  memberId: string,
  plan: string,
): Promise<void> {
  const { db, clock, catalogue } = dependencies;
  requirePlan(catalogue.pricing.plans, plan);
  await db.runTransaction(async (transaction) => {
    const member = await rereadMember(dependencies, transaction, memberId);
    const granted = { ...member.membership, ...GRANTED, plan };
    const standing = membershipWith(granted, member.tally.subscription, catalogue.pricing, clock.now());
    if (standing.source !== 'grant') {
      throw new ApiError('conflict', 'This member pays for a higher plan. Cancel their subscription first.');
    }
    changeMembership(dependencies, transaction, member, granted, actor);
  });
}

export const grantPlanRoute = defineRoute({
  endpoint: 'PUT /api/admin/users/{id}/grant',
  summary: 'Give a member a plan without payment',
  access: 'admin',
  params: idParams,
  body: z.object({ plan: z.string() }),
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    await grantPlan(dependencies, caller.id, params.id, body.plan);
    return {};
  },
});

export const endGrant = defineRoute({
  endpoint: 'DELETE /api/admin/users/{id}/grant',
  summary: 'End a granted plan, which leaves the member’s subscription or what remains of their trial',
  access: 'admin',
  params: idParams,
  reply: done,
  async handle(dependencies, { caller, params }) {
    const { db, clock, catalogue } = dependencies;
    await db.runTransaction(async (transaction) => {
      const member = await rereadMember(dependencies, transaction, params.id);
      if (member.membership.source !== 'grant') return;
      const trial = backToTrial(member.membership, catalogue.pricing);
      const left = membershipWith(trial, member.tally.subscription, catalogue.pricing, clock.now());
      changeMembership(dependencies, transaction, member, left, caller.id);
    });
    return {};
  },
});
