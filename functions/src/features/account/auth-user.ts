import type { UserRecord } from 'firebase-admin/auth';
import type { Transaction } from 'firebase-admin/firestore';
import type { Member } from '#domain/account/member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { announce } from '#platform/member-events.ts';

/** Use as `.catch(ifNoUser)`. */
export function ifNoUser(error: unknown): undefined {
  const { code } = error as { code?: unknown };
  if (code === 'auth/user-not-found' || code === 'auth/invalid-email') return undefined;
  throw error;
}

/** The member with the address that Firebase Auth now has, for the caller to store. A newly proved one is announced. */
export function withAddressOf(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Omit<Member, 'id'>,
  user: UserRecord,
): Omit<Member, 'id'> {
  const email = user.email?.toLowerCase() ?? member.email;
  if (user.emailVerified && !(member.emailVerified && email === member.email)) {
    announce(dependencies, transaction, 'emailVerified', user.uid);
  }
  return { ...member, email, emailVerified: user.emailVerified };
}
