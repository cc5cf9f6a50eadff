import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { isLive, membershipWith, sortOut } from '#domain/billing/subscription.ts';
import { ApiError } from '#domain/errors.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { cancelSubscription, refundPayment } from '#providers/stripe/changes.ts';
import { readCustomer, type CustomerState } from '#providers/stripe/read-customer.ts';
import { changeMembership } from '../account/public.ts';
import { billingAccounts, masteryOffers, payments, paymentsOf, type BillingAccount } from './collections.ts';
import { lettersAbout } from './letters.ts';

const MAX_TRIES = 6;

/**
 * Copies a member's state from Stripe, and gives their account as it then is. Events only prompt this, so their
 * order and number do not matter. If another copy was stored while this one was being fetched, either might be
 * the older, so it fetches again.
 */
export async function syncMember(
  dependencies: Dependencies,
  memberId: string,
): Promise<BillingAccount | undefined> {
  const { db, stripe } = dependencies;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const account = (await billingAccounts.in(db).doc(memberId).get()).data();
    if (!account) return undefined;
    const state = await readCustomer(stripe, account.customerId);

    const { duplicates } = sortOut(state.subscriptions);
    for (const { id } of duplicates) await undo(dependencies, id, state);
    if (duplicates.length > 0) continue;

    const stored = await db.runTransaction((transaction) =>
      store(dependencies, transaction, memberId, account.revision, state),
    );
    if (stored !== 'overtaken') return stored;
  }
  throw new ApiError('unavailable', 'Your subscription is being updated. Please try again in a moment.');
}

/** The refund goes first: until it is cancelled, a duplicate is still there to be found by a second try. */
async function undo({ stripe }: Dependencies, duplicate: string, state: CustomerState): Promise<void> {
  for (const { id, subscriptionId } of state.payments)
    if (subscriptionId === duplicate) await refundPayment(stripe, id);
  await cancelSubscription(stripe, duplicate);
}

async function store(
  dependencies: Dependencies,
  transaction: Transaction,
  memberId: string,
  revision: number,
  state: CustomerState,
): Promise<BillingAccount | 'overtaken' | undefined> {
  const { db, clock, catalogue } = dependencies;
  const reference = billingAccounts.in(db).doc(memberId);
  const before = (await transaction.get(reference)).data();
  const member = (await transaction.get(members.in(db).doc(memberId))).data();
  if (!before || !member) return undefined;
  if (before.revision !== revision) return 'overtaken';
  const known = (await transaction.get(paymentsOf(db, memberId))).docs;

  const payer = { name: member.name, email: member.email };
  let refunded = 0;
  for (const { id, ...payment } of state.payments) {
    const stored = known.find((candidate) => candidate.id === id)?.data();
    if (stored?.refunded === payment.refunded && isDeepStrictEqual(stored.payer, payer)) continue;
    refunded += Math.max(0, payment.refunded - (stored?.refunded ?? 0));
    transaction.set(payments.in(db).doc(id), { ...payment, memberId, payer });
  }

  const subscription = sortOut(state.subscriptions).current;
  const account = { ...before, subscription, revision: revision + 1 };
  transaction.set(reference, account);
  const reachedMastery = isLive(subscription) && subscription.plan === 'kokoro';
  if (
    reachedMastery &&
    (subscription.id !== before.subscription?.id || before.subscription.plan !== 'kokoro')
  ) {
    transaction.delete(masteryOffers.in(db).doc(memberId));
  }

  const membership = membershipWith(
    member.membership,
    subscription,
    catalogue.pricing.graceDays,
    clock.now(),
  );
  changeMembership(
    dependencies,
    transaction,
    { ...member, id: memberId },
    membership,
    'system',
    subscription,
  );
  // What the first copy of a linked customer finds is history, and no news to the member.
  if (revision === 0 && !before.checkoutId) return account;
  for (const letter of lettersAbout(
    dependencies,
    { ...member, id: memberId, membership },
    { before, subscription, refunded },
  )) {
    queueLetter(dependencies, transaction, letter);
  }
  return account;
}

export const syncJob = defineJob({
  name: 'sync-billing',
  payload: z.object({ memberId: z.string() }),
  async run(dependencies, { memberId }) {
    await syncMember(dependencies, memberId);
  },
});
