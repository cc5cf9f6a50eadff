import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { audit } from '#platform/audit.ts';
import { wholeSecondsNow } from '#platform/clock.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { members, staff } from '#platform/people.ts';
import { withAddressOf } from './auth-user.ts';
import { withdrawLinks } from './email-links.ts';

/**
 * Follows any change of credentials: it ends every sign-in and withdraws every emailed link that could make
 * another. `action` is for the audit log, and `alongside` writes in the same transaction.
 */
export async function secureAccount(
  dependencies: Dependencies,
  userId: string,
  action: string,
  alongside?: (transaction: Transaction) => void,
): Promise<void> {
  const { auth, db } = dependencies;
  await auth.revokeRefreshTokens(userId);
  const user = await auth.getUser(userId);
  const sessionsValidAfter = wholeSecondsNow();

  await db.runTransaction(async (transaction) => {
    const asMember = await transaction.get(members.in(db).doc(userId));
    const asStaff = await transaction.get(staff.in(db).doc(userId));
    const member = asMember.data();
    if (member)
      transaction.set(asMember.ref, {
        ...withAddressOf(dependencies, transaction, member, user),
        sessionsValidAfter,
      });
    if (asStaff.exists) transaction.update(asStaff.ref, { sessionsValidAfter });
    withdrawLinks(db, transaction, userId, ['change', 'reset', 'invite']);
    audit(dependencies, transaction, {
      actor: userId,
      action,
      subject: (member ? asMember : asStaff).ref.path,
    });
    alongside?.(transaction);
  });
}

export const done = z.object({ done: z.literal(true) });
export const DONE = { done: true } as const;

export const signOutEverywhere = defineRoute({
  endpoint: 'DELETE /api/account/sessions',
  summary: 'Sign out on every device',
  access: 'member',
  reply: done,
  async handle(dependencies, { caller }) {
    await secureAccount(dependencies, caller.id, 'account.signed-out-everywhere');
    return DONE;
  },
});
