import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { after, DAY, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { readSale } from '#providers/stripe/sales.ts';
import { accountAt } from '../account/account-at.ts';
import { isLeftFromTesting } from '../billing/mode.ts';
import { purchases, type Purchase } from './collections.ts';
import { isBought } from './follow-sale.ts';
import { keepToTerms } from './keep-to-terms.ts';
import { storeSale } from './store-sale.ts';

const MAX_TRIES = 8;
const BATCH = 50;

/** Gives a visitor's purchase to whoever has proved its address, or to a new account. */
async function findBuyer(
  dependencies: Dependencies,
  id: string,
  { buyer }: Purchase,
): Promise<string | undefined> {
  const reference = purchases.in(dependencies.db).doc(id);
  const account = await accountAt(dependencies, buyer, 'self', {
    whenMade: (transaction, member) =>
      void transaction.update(reference, { memberId: member.id, madeAccount: true }),
  });
  return account?.id;
}

/** Copies a purchase from Stripe and gives the buyer what it is then worth. As with `syncMember`, events only prompt it. */
export async function syncPurchase(dependencies: Dependencies, id: string): Promise<void> {
  const { db, stripe } = dependencies;
  const reference = purchases.in(db).doc(id);
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const before = (await reference.get()).data();
    if (!before) return;
    const wasATest = isLeftFromTesting(stripe, before.mode);
    const sale = before.checkout && !wasATest ? await readSale(stripe, before.checkout.id) : undefined;
    const member = before.memberId ? (await members.in(db).doc(before.memberId).get()).data() : undefined;
    if (sale && (await keepToTerms(stripe, before, sale, member?.suspended ?? false))) continue;
    const found =
      !before.memberId && isBought(before, sale) ? await findBuyer(dependencies, id, before) : undefined;

    const isStored = await db.runTransaction(async (transaction) => {
      const latest = (await transaction.get(reference)).data();
      if (!latest) return true;
      if (latest.revision !== before.revision || latest.checkout?.id !== before.checkout?.id) return false;
      const memberId = latest.memberId ?? found ?? null;
      await storeSale(dependencies, transaction, id, latest, { sale, memberId, wasATest });
      return true;
    });
    if (isStored) return;
  }
  throw new ApiError('unavailable', 'Your purchase is being updated. Please try again in a moment.');
}

export const syncPurchaseJob = defineJob({
  name: 'sync-purchase',
  payload: z.object({ id: z.string() }),
  run: (dependencies, { id }) => syncPurchase(dependencies, id),
});

/** Asks for a copy of each purchase that is due one, and of those left from test mode on a site that has gone live. */
export const reviewPurchasesJob = defineJob({
  name: 'review-purchases',
  every: 5 * MINUTE,
  payload: z.object({}),
  async run(dependencies) {
    const { db, clock, stripe } = dependencies;
    if (stripe.mode === 'off') return;
    const all = purchases.in(db).limit(BATCH);
    const { docs } = await all.where('reviewAt', '<=', clock.now()).get();
    const tests = stripe.mode === 'live' ? (await all.where('mode', '==', 'test').get()).docs : [];
    for (const { id, ref } of [...docs, ...tests]) {
      await db.runTransaction(async (transaction) => {
        if (!(await transaction.get(ref)).exists) return;
        transaction.update(ref, { reviewAt: after(clock.now(), DAY) });
        enqueue(dependencies, transaction, syncPurchaseJob, { id });
      });
    }
    if (docs.length === BATCH) return { continueWith: {} };
  },
});
