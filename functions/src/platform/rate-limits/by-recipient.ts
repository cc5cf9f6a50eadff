import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Dependencies } from '../dependencies.ts';
import { hashId } from '../hash.ts';
import { defineCollection } from '../store/collection.ts';

export const recipientClaims = defineCollection(
  'recipientClaims',
  z.object({ expireAt: z.date(), versions: z.array(z.string()).default([]) }),
);

/** Enough for second thoughts, and too few to flood anybody. */
const MOST_VERSIONS = 3;

interface Claim {
  email: string;
  purpose: string;
  window: number;
  /** What this one says, where a second that says something else should go too. */
  version?: string;
}

/**
 * Allows one email for each address, purpose and window, whoever asks. It reads and then writes, so call it
 * after the transaction's other reads. A caller that is refused should answer as if it had sent the email:
 * anything else tells a stranger that the address is known.
 */
export async function claimRecipient(
  { db, clock }: Dependencies,
  transaction: Transaction,
  { email, purpose, window, version = '' }: Claim,
): Promise<boolean> {
  const period = Math.floor(clock.now().getTime() / window);
  const claim = recipientClaims.in(db).doc(hashId(email, purpose, period));
  const sent = (await transaction.get(claim)).data()?.versions;
  const mark = hashId(version);
  if (sent && (!version || sent.includes(mark) || sent.length >= MOST_VERSIONS)) return false;
  transaction.set(claim, { expireAt: new Date((period + 1) * window), versions: [...(sent ?? []), mark] });
  return true;
}
