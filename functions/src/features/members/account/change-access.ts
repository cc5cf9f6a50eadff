import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import { ApiError } from '#domain/errors.ts';
import { standingOf, type Holder } from '#domain/members/access/access.ts';
import { liveGrants, type Grant } from '#domain/members/access/grant.ts';
import type { Member, OutsideRole } from '#domain/members/account/member.ts';
import { isSubscribed, tallyOf } from '#domain/members/account/tally.ts';
import { orFreePlan } from '#domain/members/billing/membership.ts';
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

interface Change extends Partial<Holder> {
  subscription?: Subscription | null;
}

/** Every change of access goes through here, to be counted, audited and announced. Gives the member as they then are. */
export function changeAccess(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Member,
  { subscription = member.tally.subscription, ...wanted }: Change,
  actor: string,
): Member {
  const { db, clock, catalogue } = dependencies;
  const now = clock.now();
  const ownPlan = orFreePlan(wanted.ownPlan ?? member.ownPlan, catalogue.pricing, now);
  const grants = liveGrants(wanted.grants ?? member.grants, now);
  const membership = standingOf({ ownPlan, grants }, catalogue.pricing, now);
  const ends = [ownPlan.accessEndsAt, ...grants.map(({ endsAt }) => endsAt)];
  const tally = tallyOf(member.tally, membership, subscription, now, ends);
  const changed = { ...member, ownPlan, grants, membership, tally };
  if (isDeepStrictEqual(member, changed)) return member;

  const reference = members.in(db).doc(member.id);
  transaction.set(reference, changed);
  moveTotals(dependencies, transaction, member.tally, tally);
  if (isSubscribed(member.tally) !== isSubscribed(tally)) announceBooks(dependencies, transaction, member.id);
  if (isDeepStrictEqual(member, { ...changed, tally: member.tally })) return changed;

  const { plan, status, source } = membership;
  announce(dependencies, transaction, 'membershipChanged', member.id);
  audit(dependencies, transaction, {
    actor,
    action: 'member.membership-changed',
    subject: reference.path,
    details: { plan, status, source },
  });
  return changed;
}

/** Replaces the grants that came with one purchase, seat or gift. With none, it ends them. */
export function setGrants(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Member,
  origin: string,
  given: Omit<Grant, 'origin'>[],
  actor: string,
): Member {
  const grants = [
    ...member.grants.filter((grant) => grant.origin !== origin),
    ...given.map((grant) => ({ ...grant, origin })),
  ].sort((a, b) => a.origin.localeCompare(b.origin));
  return changeAccess(dependencies, transaction, member, { grants }, actor);
}

export function setRole(
  { db }: Dependencies,
  transaction: Transaction,
  member: Member,
  role: OutsideRole,
  isHeld: boolean,
): Member {
  if (member.roles.includes(role) === isHeld) return member;
  const roles = isHeld ? [...member.roles, role] : member.roles.filter((held) => held !== role);
  transaction.set(members.in(db).doc(member.id), { ...member, roles });
  return { ...member, roles };
}
