import { ApiError } from '#domain/errors.ts';
import { itemOf, liveGrants } from '#domain/members/access/grant.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { Terms } from '#domain/members/offers/terms.ts';
import { purchases, refundPurchase } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { members } from '#platform/people.ts';
import { requireCourse } from './require-lesson.ts';

/** Whether all that the terms give is a course that another purchase has given them for good. */
function isOwned({ clock }: Dependencies, { gives }: Terms, { grants }: Pick<Member, 'grants'>): boolean {
  if (!gives.course || gives.sessions > 0 || gives.plan) return false;
  const item = itemOf('course', gives.course);
  return liveGrants(grants, clock.now()).some(({ opens, endsAt }) => !endsAt && opens.includes(item));
}

/** A course that their plan opens can still be bought, since the plan may end. */
export function checkCourse(dependencies: Dependencies, terms: Terms, buyer: Member | undefined): Terms {
  if (terms.gives.course) requireCourse(dependencies, terms.gives.course);
  if (buyer && isOwned(dependencies, terms, buyer))
    throw new ApiError('conflict', 'You have already bought this course.');
  return terms;
}

/** A member who buys without signing in is not known until they have paid. */
export async function refundIfOwned(dependencies: Dependencies, id: string): Promise<void> {
  const { db } = dependencies;
  const purchase = (await purchases.in(db).doc(id).get()).data();
  if (!purchase?.memberId || !purchase.terms.gives.course || !purchase.paidAt || purchase.returned > 0)
    return;
  const { memberId, paidAt } = purchase;
  const member = (await members.in(db).doc(memberId).get()).data();
  const { docs } = await purchases.in(db).where('memberId', '==', memberId).get();
  // Of two that were paid for together, only the later goes back.
  const earlier = docs.filter((one) => {
    const gap = (one.data().paidAt?.getTime() ?? Infinity) - paidAt.getTime();
    return gap < 0 || (gap === 0 && one.id < id);
  });
  const grants = member?.grants.filter(({ origin }) => earlier.some((one) => one.id === origin)) ?? [];
  if (isOwned(dependencies, purchase.terms, { grants }))
    await refundPurchase(dependencies, id, 'You had already bought this course.');
}
