import type { UserRecord } from 'firebase-admin/auth';
import type { Transaction } from 'firebase-admin/firestore';
import type { Member } from '#domain/members/account/member.ts';
import { orFreePlan, withoutPlan } from '#domain/members/billing/membership.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { departures, members, staff } from '#platform/people.ts';
import { ifNoUser } from './auth-user.ts';
import { enrol } from './enrol.ts';

interface Person {
  name: string;
  email: string;
  timeZone?: string;
  /** Where they came from, if they found the site by themselves. */
  source?: string;
}

/** It has no password until the person chooses one. */
export async function userAt({ auth }: Dependencies, { name, email }: Person): Promise<UserRecord> {
  const known = await auth.getUserByEmail(email).catch(ifNoUser);
  return (
    known ??
    auth.createUser({ email, displayName: name }).catch((error: { code?: string }) => {
      if (error.code !== 'auth/email-already-exists') throw error as Error;
      return auth.getUserByEmail(email);
    })
  );
}

/**
 * The member who has proved an address, or a new one with no plan. There is none if the address is staff's, or has
 * an account that has not proved it: anyone can sign up with any address, so what is meant for its owner must wait.
 * `actor` is `self` for somebody who came by themselves. `whenMade` may write, and cannot read.
 */
export async function accountAt(
  dependencies: Dependencies,
  person: Person,
  actor: string,
  { whenMade }: { whenMade?: (transaction: Transaction, member: Member) => void } = {},
): Promise<{ id: string; isNew: boolean } | undefined> {
  const { db, clock, catalogue } = dependencies;
  const { uid: id, emailVerified, providerData } = await userAt(dependencies, person);
  return db.runTransaction(async (transaction) => {
    const [member, onStaff, departed] = await Promise.all([
      transaction.get(members.in(db).doc(id)),
      transaction.get(staff.in(db).doc(id)),
      transaction.get(departures.in(db).doc(id)),
    ]);
    if (member.exists) return emailVerified ? { id, isNew: false } : undefined;
    if (onStaff.exists || departed.exists || (!emailVerified && providerData.length > 0)) return undefined;
    const { name, email, source, timeZone = catalogue.site.timeZone } = person;
    const ownPlan = orFreePlan(withoutPlan(catalogue.pricing), catalogue.pricing, clock.now());
    const newcomer = { id, name, email, emailVerified, phone: null, timeZone, source, ownPlan };
    const made = enrol(dependencies, transaction, newcomer, actor === 'self' ? id : actor);
    whenMade?.(transaction, made);
    return { id, isNew: true };
  });
}
