import { ApiError, SESSION_ENDED, SUSPENDED } from '#domain/errors.ts';
import { accessOf, entitlement, standingOf } from '#domain/members/access/access.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { Benefit } from '#domain/members/billing/benefits.ts';
import { comesWith } from '#domain/members/billing/plans.ts';
import { holdsRole, type StaffAccess } from '#domain/members/staff/roles.ts';
import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import { MINUTE } from '#domain/time/durations.ts';
import { systemClock } from '../clock.ts';
import type { Dependencies } from '../dependencies.ts';
import { members, staff } from '../people.ts';

/** Somebody whom Firebase Auth vouches for. What they may do is read from Firestore, never from the token. */
export interface Identity {
  id: string;
  email: string;
  emailVerified: boolean;
  name: string | undefined;
  signedInAt: Date;
  passedSecondFactor?: boolean;
}

const REFUSED_TOKEN = /^auth\/(id-token-|invalid-id-token|user-disabled|user-not-found)/;
/** The SDK has one code for a bad token and for not reaching Google's keys. Only the first is worded as about the token. */
const ABOUT_THE_TOKEN = /Firebase ID token|verifyIdToken\(\)/;

function whyUnverified(error: Error & { code?: string }): Error {
  const isArgumentError = error.code === 'auth/argument-error';
  if (isArgumentError ? ABOUT_THE_TOKEN.test(error.message) : REFUSED_TOKEN.test(error.code ?? ''))
    return new ApiError('unauthenticated', SESSION_ENDED);
  // Anything else is our fault or Google's, and must not sign the person out.
  if (!isArgumentError) return error;
  console.warn(`A sign-in could not be checked: ${error.message}`);
  return new ApiError('unavailable', 'We cannot check your sign-in just now. Please try again in a moment.');
}

export async function requireIdentity(
  { auth }: Dependencies,
  authorization: string | undefined,
): Promise<Identity> {
  const token = /^Bearer (.+)$/i.exec(authorization ?? '')?.[1];
  if (!token) throw new ApiError('unauthenticated', 'Please sign in to continue.');
  const claims = await auth.verifyIdToken(token).catch((error: Error) => {
    throw whyUnverified(error);
  });
  if (!claims.email) throw new ApiError('forbidden', 'An account needs an email address.');
  return {
    id: claims.uid,
    email: claims.email.toLowerCase(),
    emailVerified: claims.email_verified === true,
    name: claims.name as string | undefined,
    signedInAt: new Date(claims.auth_time * 1000),
    passedSecondFactor: Boolean(claims.firebase.sign_in_second_factor),
  };
}

/** By real time, as a token's `auth_time` is. */
export function requireRecentSignIn({ signedInAt }: Identity): void {
  if (systemClock.now().getTime() - signedInAt.getTime() > 10 * MINUTE) {
    throw new ApiError('sign_in_again', 'Please confirm that it is you by signing in again.');
  }
}

export async function requireMember(
  { db, clock, catalogue }: Dependencies,
  identity: Identity,
): Promise<Member> {
  const member = (await members.in(db).doc(identity.id).get()).data();
  if (!member) throw new ApiError('not_enrolled', 'This account has no membership.');
  requireLiveSession(identity, member);
  // A grant may have run out since the standing was stored.
  return { ...member, membership: standingOf(member, catalogue.pricing, clock.now()), id: identity.id };
}

export function requireGoodStanding({ suspended }: Pick<Member, 'suspended'>): void {
  if (suspended) throw new ApiError('forbidden', SUSPENDED);
}

/** For a reply, so that a screen can say so before the member begins something that would be refused. */
export function isLocked(
  { clock, catalogue }: Dependencies,
  member: Member,
  benefit: Benefit,
  item?: string,
): boolean {
  return (
    member.suspended ||
    entitlement(accessOf(member, catalogue.pricing, clock.now()), benefit, item) !== 'allowed'
  );
}

/** `item` is the course or the event in question, which they may have bought alone. */
export function requireBenefit(
  { clock, catalogue }: Dependencies,
  member: Member,
  benefit: Benefit,
  item?: string,
): void {
  const verdict = entitlement(accessOf(member, catalogue.pricing, clock.now()), benefit, item);
  if (verdict === 'lapsed') {
    throw new ApiError(
      'plan_required',
      member.membership.status === 'past_due'
        ? 'Your last payment did not go through. Update your card to carry on; your records are safe.'
        : 'Your access has ended. Choose a plan to carry on; your records are safe.',
    );
  }
  if (verdict === 'needs-upgrade') {
    const { pricing } = catalogue;
    throw new ApiError(
      'plan_required',
      `${pricing.benefitNames[benefit]} comes with ${comesWith(pricing, benefit)}.`,
    );
  }
}

export async function requireStaff(
  { db }: Dependencies,
  identity: Identity,
  role: StaffAccess,
): Promise<StaffMember> {
  const person = (await staff.in(db).doc(identity.id).get()).data();
  if (!person?.active) throw new ApiError('forbidden', 'This account has no access to the admin console.');
  requireLiveSession(identity, person);
  if (!holdsRole(person.role, role)) throw new ApiError('forbidden', 'Your role does not allow this.');
  return { ...person, id: identity.id };
}

/** Firebase honours a revoked token for up to an hour, so revocation is checked against our own record. */
export function requireLiveSession(
  identity: Identity,
  {
    sessionsValidAfter,
    secondFactorIds = [],
  }: { sessionsValidAfter: Date | null; secondFactorIds?: string[] },
): void {
  const skippedSecondFactor = secondFactorIds.length > 0 && !identity.passedSecondFactor;
  if (skippedSecondFactor || (sessionsValidAfter && identity.signedInAt < sessionsValidAfter)) {
    throw new ApiError('unauthenticated', SESSION_ENDED);
  }
}
