import type { Member } from '#domain/members/account/member.ts';
import { paymentsOf, purchases } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { CONTENDED } from '#platform/store/records.ts';
import { inboxMark, partners, referrals } from './collections.ts';
import { lookAgainAt } from './follow-payment.ts';

/**
 * Credits somebody to the partner whose link they had followed at that moment. It does nothing for a link that is
 * nobody's, for the partner themselves, or for somebody who had been introduced or had paid before.
 */
export async function refer(
  dependencies: Dependencies,
  memberId: string,
  tag: string,
  at: Date,
): Promise<void> {
  const { db } = dependencies;
  if (!tag) return;
  const reference = referrals.in(db).doc(memberId);
  await db.runTransaction(async (transaction) => {
    if ((await transaction.get(reference)).exists) return;
    const member = (await transaction.get(members.in(db).doc(memberId))).data();
    const [found] = (await transaction.get(partners.in(db).where('tag', '==', tag).limit(1))).docs;
    if (!member || !found) return;
    const partner = found.data();
    if (partner.endedAt || found.id === memberId || partner.marks.includes(inboxMark(member.email))) return;
    const paid = (await transaction.get(paymentsOf(db, memberId))).docs;
    // Stripe gives whole seconds.
    if (paid.some((one) => one.data().paidAt.getTime() + 1000 <= at.getTime())) return;

    transaction.create(reference, { partnerId: found.id, at });
    transaction.set(found.ref, { ...partner, signUps: partner.signUps + 1 });
    const paymentIds = paid.map(({ id }) => id);
    lookAgainAt(dependencies, transaction, paymentIds);
  }, CONTENDED);
}

export function referNewcomer(dependencies: Dependencies, member: Member): Promise<void> {
  return refer(dependencies, member.id, member.partnerTag, member.createdAt);
}

/** A visitor has no account until they have paid, so their purchase keeps the link for them. */
export async function referBuyer(dependencies: Dependencies, id: string): Promise<void> {
  const purchase = (await purchases.in(dependencies.db).doc(id).get()).data();
  if (purchase?.state === 'paid' && purchase.memberId)
    await refer(dependencies, purchase.memberId, purchase.partnerTag, purchase.createdAt);
}
