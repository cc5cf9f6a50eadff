import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { readCustomer } from '#providers/stripe/read-customer.ts';
import { syncPurchase } from '../offers/sync-purchase.ts';
import { syncLonePayment } from './books.ts';
import { billingAccounts, payments, type BillingAccount } from './collections.ts';
import { isLeftFromTesting } from './mode.ts';
import { placeSubscriptions, type Copy } from './place-subscriptions.ts';
import { putRight } from './put-right.ts';
import { storeCopy, unlink } from './store-copy.ts';

const MAX_TRIES = 8;

interface Holder {
  account: BillingAccount;
  member: Member;
}

async function readHolder(
  { db }: Dependencies,
  transaction: Transaction,
  id: string,
): Promise<Holder | undefined> {
  const account = (await transaction.get(billingAccounts.in(db).doc(id))).data();
  const member = account && (await transaction.get(members.in(db).doc(id))).data();
  return member && { account, member: { ...member, id } };
}

async function fetchCopy(
  dependencies: Dependencies,
  holder: Holder,
): Promise<Copy | 'deleted' | 'only-a-test'> {
  const { stripe } = dependencies;
  const { customerId, mode, checkoutId } = holder.account;
  if (isLeftFromTesting(stripe, mode)) return 'only-a-test';
  const state = await readCustomer(stripe, customerId);
  if (state === 'deleted') return state;
  if (state !== 'missing') return placeSubscriptions(dependencies, state, holder);
  // A wrong key must not cost real members their plans.
  const mayBeReal =
    mode === 'unknown' ? (checkoutId?.startsWith('cs_live_') ?? stripe.mode === 'test') : mode === 'live';
  if (mayBeReal)
    throw new Error(
      `Stripe has no customer ${customerId}. Is STRIPE_SECRET_KEY for the right account and mode?`,
    );
  return 'only-a-test';
}

/**
 * Copies a member's state from Stripe, and gives their account as it then is. Events only prompt this, so their
 * order and number do not matter. If another copy was stored while this one was being fetched, either might be
 * the older, so it fetches again.
 */
export async function syncMember(
  dependencies: Dependencies,
  memberId: string,
): Promise<BillingAccount | undefined> {
  const { db, clock, stripe } = dependencies;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const holder = await db.runTransaction((transaction) => readHolder(dependencies, transaction, memberId), {
      readOnly: true,
    });
    if (!holder) return undefined;
    const copy = await fetchCopy(dependencies, holder);
    if (typeof copy === 'object' && (await putRight(stripe, copy, holder.member.suspended, clock.now())))
      continue;

    const stored = await db.runTransaction(async (transaction) => {
      const latest = await readHolder(dependencies, transaction, memberId);
      if (!latest) return undefined;
      const { account, member } = latest;
      if (account.revision !== holder.account.revision || account.customerId !== holder.account.customerId)
        return 'overtaken';
      if (typeof copy === 'object') return storeCopy(dependencies, transaction, member, account, copy);
      await unlink(dependencies, transaction, member, account, copy);
      return undefined;
    });
    if (stored !== 'overtaken') return stored;
  }
  throw new ApiError('unavailable', 'Your subscription is being updated. Please try again in a moment.');
}

/** Copies a payment from Stripe: with the rest of its purchase or its member's state, where there still is one. */
export async function syncPayment(dependencies: Dependencies, id: string): Promise<void> {
  const { memberId, sale } = (await payments.in(dependencies.db).doc(id).get()).data() ?? {};
  if (sale?.kind === 'offer') await syncPurchase(dependencies, sale.id);
  else if (memberId) await syncMember(dependencies, memberId);
  await syncLonePayment(dependencies, id);
}

export const syncJob = defineJob({
  name: 'sync-billing',
  payload: z.union([z.object({ memberId: z.string() }), z.object({ paymentId: z.string() })]),
  async run(dependencies, subject) {
    if ('memberId' in subject) await syncMember(dependencies, subject.memberId);
    else await syncPayment(dependencies, subject.paymentId);
  },
});
