import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { isSubscribed, tallyOf } from '#domain/members/account/tally.ts';
import { orFreePlan, type Membership } from '#domain/members/billing/membership.ts';
import type { Subscription } from '#domain/members/billing/subscription.ts';
import { audit } from '#platform/audit.ts';
import { announceBooks } from '#platform/books-events.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { announce } from '#platform/member-events.ts';
import { members } from '#platform/people.ts';
import { moveTotals } from './count-member.ts';

/** The member as they are inside a transaction. The copy that the guard read may be a moment old. */
export async function rereadMember(
  { db }: Dependencies,
  transaction: Transaction,
  id: string,
): Promise<Member> {
  const member = (await transaction.get(members.in(db).doc(id))).data();
  if (!member) throw new ApiError('not_found', 'There is no such member.');
  return { ...member, id };
}

/** Every change to a membership goes through here, to be counted, audited and announced. Gives what they then have. */
export function changeMembership(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Member,
  wanted: Membership,
  actor: string,
  subscription: Subscription | null = member.tally.subscription,
): Membership {
  const now = dependencies.clock.now();
  const membership = orFreePlan(wanted, dependencies.catalogue.pricing, now);
  const tally = tallyOf(member.tally, membership, subscription, now);
  const isSame = isDeepStrictEqual(member.membership, membership);
  if (isSame && isDeepStrictEqual(member.tally, tally)) return membership;
  const reference = members.in(dependencies.db).doc(member.id);
  transaction.set(reference, { ...member, membership, tally });
  moveTotals(dependencies, transaction, member.tally, tally);
  if (isSubscribed(member.tally) !== isSubscribed(tally)) announceBooks(dependencies, transaction, member.id);
  if (isSame) return membership;

  const { plan, status, source } = membership;
  announce(dependencies, transaction, 'membershipChanged', member.id);
  audit(dependencies, transaction, {
    actor,
    action: 'member.membership-changed',
    subject: reference.path,
    details: { plan, status, source },
  });
  return membership;
}
