import type { PlanId } from '#domain/billing/plan-ids.ts';
import { ApiError } from '#domain/errors.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';

/** Gives a member a plan without payment, and with no end date. */
export async function grantPlan(
  dependencies: Dependencies,
  actor: string,
  memberId: string,
  plan: PlanId,
): Promise<void> {
  const reference = members.in(dependencies.db).doc(memberId);
  await dependencies.db.runTransaction(async (transaction) => {
    const member = (await transaction.get(reference)).data();
    if (!member) throw new ApiError('not_found', 'There is no such member.');
    transaction.set(reference, { ...member, membership: { ...member.membership, plan, status: 'active' } });
    audit(dependencies, transaction, {
      actor,
      action: 'member.plan-granted',
      subject: reference.path,
      details: { plan },
    });
  });
}
