import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import type { Agreement, Signature } from '#domain/coaching/agreements/agreement.ts';
import { ApiError } from '#domain/errors.ts';
import { line } from '#domain/text/fields.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { agreementAt } from './collections.ts';
import { lettersAfter } from './letters.ts';

export const signingSchema = z.object({
  name: line('Your name').refine((name) => /\p{L}.*\p{L}/u.test(name), 'Type your full name to sign'),
  fingerprint: z.string().max(64).describe('Of the text that was read, so that no other is signed.'),
});
export type Signing = z.output<typeof signingSchema>;

/** It reads and then writes. A signer's repeat changes nothing, not even the name. Says whether it was new. */
export async function addSignature(
  dependencies: Dependencies,
  transaction: Transaction,
  before: Agreement,
  { party, signerId }: Pick<Signature, 'party' | 'signerId'>,
  { name, fingerprint }: Signing,
): Promise<boolean> {
  const earlier = before.signatures.find((one) => one.party === party);
  if (earlier && earlier.signerId !== signerId)
    throw new ApiError('conflict', `${earlier.name} has already signed this as the ${party}.`);
  if (fingerprint !== before.fingerprint)
    throw new ApiError(
      'conflict',
      earlier
        ? 'You have already signed a different wording of this. Please read it.'
        : 'The agreement has changed since you opened it, so nothing was signed. Please read it again.',
    );
  if (earlier) return false;

  const signature = { party, signerId, name, at: dependencies.clock.now() };
  const agreement = { ...before, signatures: [...before.signatures, signature] };
  const letters = await lettersAfter(dependencies, transaction, agreement);
  const reference = agreementAt(dependencies.db, agreement);
  transaction.set(reference, agreement);
  for (const letter of letters) queueLetter(dependencies, transaction, letter);
  // This is what outlives the client's erasure, and lets any party's PDF be checked.
  audit(dependencies, transaction, {
    actor: signerId,
    action: 'agreement.signed',
    subject: reference.path,
    details: { party, fingerprint },
  });
  return true;
}
