import type { Agreement } from '#domain/coaching/agreements/agreement.ts';
import { yetToSign } from '#domain/coaching/agreements/parties.ts';
import { seatsOf } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { engagements } from '../engagements/collections.ts';

export async function hasSeat(
  { db }: Dependencies,
  memberId: string,
  companyId: string | null,
): Promise<boolean> {
  if (!companyId) return false;
  return (await seatsOf(db, memberId).get()).docs.some((seat) => seat.data().companyId === companyId);
}

/**
 * Whether its company stopped sponsoring the client before it had signed. Such a company can no longer read or sign
 * it. One that did sign keeps its copy.
 */
export async function hasSponsorGone(dependencies: Dependencies, agreement: Agreement): Promise<boolean> {
  const { memberId, engagementId, companyId } = agreement;
  if (!engagementId || !yetToSign(agreement).includes('sponsor')) return false;
  const engagement = (await engagements.in(dependencies.db, memberId).doc(engagementId).get()).data();
  return engagement?.companyId !== companyId || !(await hasSeat(dependencies, memberId, companyId));
}
