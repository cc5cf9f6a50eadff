import type { Transaction } from 'firebase-admin/firestore';
import { standingOf } from '#domain/members/access/access.ts';
import type { Member } from '#domain/members/account/member.ts';
import { DEFAULT_NOTIFICATIONS, NO_CONSENTS } from '#domain/members/account/preferences.ts';
import { DEFAULT_RHYTHM } from '#domain/members/account/rhythm.ts';
import { tallyOf, UNCOUNTED } from '#domain/members/account/tally.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { announce } from '#platform/member-events.ts';
import { members } from '#platform/people.ts';
import { addToTotal } from '#platform/store/totals.ts';
import { moveTotals } from './count-member.ts';

type Newcomer = Pick<Member, 'id' | 'name' | 'email' | 'emailVerified' | 'phone' | 'timeZone' | 'ownPlan'> &
  Partial<
    Pick<Member, 'preferredInterval' | 'source' | 'grants' | 'partnerTag' | 'code' | 'awaitsInvitation'>
  >;

/** Makes a member of an Auth user, whether they signed up or staff added them. The caller sends the email. */
export function enrol(
  dependencies: Dependencies,
  transaction: Transaction,
  newcomer: Newcomer,
  actor: string,
): Member {
  const { db, clock, catalogue } = dependencies;
  const now = clock.now();
  const { ownPlan, grants = [] } = newcomer;
  const membership = standingOf({ ownPlan, grants }, catalogue.pricing, now);
  const member = {
    ...newcomer,
    grants,
    membership,
    roles: [],
    preferredInterval: newcomer.preferredInterval ?? 'month',
    source: newcomer.source ?? '',
    partnerTag: newcomer.partnerTag ?? '',
    code: newcomer.code ?? '',
    bio: '',
    notifications: DEFAULT_NOTIFICATIONS,
    consents: NO_CONSENTS,
    rhythm: DEFAULT_RHYTHM,
    tally: tallyOf(UNCOUNTED, membership, null, now),
    coachId: null,
    coachSince: null,
    hasCoachNews: false,
    unread: 0,
    trialApproval: null,
    awaitingReplySince: null,
    goalsSlipping: false,
    engaged: { isOpen: false, dueOn: null },
    addedByStaff: actor !== newcomer.id,
    awaitsInvitation: newcomer.awaitsInvitation ?? false,
    suspended: false,
    sessionsValidAfter: null,
    secondFactorIds: [],
    secondFactorsEndAt: null,
    createdAt: now,
    lastActiveAt: now,
  };
  const reference = members.in(db).doc(member.id);
  transaction.create(reference, member);
  addToTotal(db, transaction, 'members');
  moveTotals(dependencies, transaction, UNCOUNTED, member.tally);
  announce(dependencies, transaction, 'enrolled', member.id);
  if (member.emailVerified) announce(dependencies, transaction, 'emailVerified', member.id);
  audit(dependencies, transaction, {
    actor,
    action: 'member.enrolled',
    subject: reference.path,
    details: { plan: member.membership.plan },
  });
  return member;
}
