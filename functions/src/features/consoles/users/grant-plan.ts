import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { standingOf } from '#domain/members/access/access.ts';
import { giftOf, STAFF_GIFT } from '#domain/members/access/grant.ts';
import { requirePlan } from '#domain/members/billing/plans.ts';
import { backToTrial, membershipWith } from '#domain/members/billing/subscription.ts';
import { changeAccess, rereadMember, setGrants } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams } from '#platform/store/records.ts';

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
    const grants = [giftOf(plan)];
    if (standingOf({ ...member, grants }, catalogue.pricing, clock.now()).source !== 'grant') {
      throw new ApiError('conflict', 'This member pays for a higher plan. Cancel their subscription first.');
    }
    setGrants(dependencies, transaction, member, STAFF_GIFT, grants, actor);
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
      const grants = member.grants.filter(({ origin }) => origin !== STAFF_GIFT);
      if (grants.length === member.grants.length) return;
      const { ownPlan: own, tally } = member;
      // A plan that can only be granted has no trial to go back to.
      const left =
        own.status === 'trialing' && own.source === 'trial' ? backToTrial(own, catalogue.pricing) : own;
      const ownPlan = membershipWith(left, tally.subscription, catalogue.pricing, clock.now());
      changeAccess(dependencies, transaction, member, { ownPlan, grants }, caller.id);
    });
    return {};
  },
});
