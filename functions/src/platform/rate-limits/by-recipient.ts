import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Dependencies } from '../dependencies.ts';
import { hashId } from '../hash.ts';
import { defineCollection } from '../store/collection.ts';

export const recipientClaims = defineCollection('recipientClaims', z.object({ expireAt: z.date() }));

/**
 * Allows one email for each address, purpose and window, whoever asks. It reads and then writes, so call it
 * after the transaction's other reads. A caller that is refused should answer as if it had sent the email:
 * anything else tells a stranger that the address is known.
 */
export async function claimRecipient(
  { db, clock }: Dependencies,
  transaction: Transaction,
  { email, purpose, window }: { email: string; purpose: string; window: number },
): Promise<boolean> {
  const period = Math.floor(clock.now().getTime() / window);
  const claim = recipientClaims.in(db).doc(hashId(email, purpose, period));
  if ((await transaction.get(claim)).exists) return false;
  transaction.create(claim, { expireAt: new Date((period + 1) * window) });
  return true;
}
