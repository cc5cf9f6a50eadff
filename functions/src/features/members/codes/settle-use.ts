import * as z from 'zod';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { CONTENDED } from '#platform/store/records.ts';
import { closeCheckout } from '#providers/stripe/checkout.ts';
import { codes, codeUses } from './collections.ts';

/** Counts a held use or frees it, provided that it still stands for this checkout. Gives false if it does not. */
export function finishUse(
  { db }: Dependencies,
  id: string,
  checkoutId: string | null,
  outcome: 'paid' | 'closed',
): Promise<boolean> {
  const reference = codeUses.in(db).doc(id);
  return db.runTransaction(async (transaction) => {
    const use = (await transaction.get(reference)).data();
    if (use?.state !== 'held') return true;
    if (use.checkoutId !== checkoutId) return false;
    const counter = codes.in(db).doc(use.code);
    const code = (await transaction.get(counter)).data();
    const member = use.memberId ? await transaction.get(members.in(db).doc(use.memberId)) : undefined;
    const isPaid = outcome === 'paid';
    if (code) transaction.set(counter, { ...code, held: code.held - 1, used: code.used + Number(isPaid) });
    if (isPaid) transaction.set(reference, { ...use, state: 'used' });
    else transaction.delete(reference);
    if (isPaid && member?.data()?.code.toUpperCase() === use.code)
      transaction.update(member.ref, { code: '' });
    return true;
  }, CONTENDED);
}

/** A use is freed only once its checkout can no longer be paid, which is what keeps the cap. */
export async function settleUse(dependencies: Dependencies, id: string): Promise<void> {
  const use = (await codeUses.in(dependencies.db).doc(id).get()).data();
  if (use?.state !== 'held') return;
  const outcome = use.checkoutId ? await closeCheckout(dependencies.stripe, use.checkoutId) : 'closed';
  if (!(await finishUse(dependencies, id, use.checkoutId, outcome))) await settleUse(dependencies, id);
}

export const settleUseJob = defineJob({
  name: 'settle-code-use',
  untilDone: true,
  payload: z.object({ id: z.string() }),
  run: (dependencies, { id }) => settleUse(dependencies, id),
});
