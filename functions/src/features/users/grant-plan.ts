import type { PlanId } from '#domain/billing/plan-ids.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { changeMembership, rereadMember } from '../account/public.ts';

/** Gives a member a plan without payment, and with no end date. */
export async function grantPlan(
  dependencies: Dependencies,
  actor: string,
  memberId: string,
  plan: PlanId,
): Promise<void> {
  await dependencies.db.runTransaction(async (transaction) => {
    const member = await rereadMember(dependencies, transaction, memberId);
    const granted = { plan, status: 'active', source: 'grant', accessEndsAt: null } as const;
    changeMembership(dependencies, transaction, member, { ...member.membership, ...granted }, actor);
  });
}
