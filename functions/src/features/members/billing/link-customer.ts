import type { Firestore, Query, QuerySnapshot } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { line } from '#domain/text/fields.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { idParams } from '#platform/store/records.ts';
import { findCustomer, readCustomer } from '#providers/stripe/read-customer.ts';
import { rereadMember } from '../account/change-access.ts';
import { billingAccounts, newAccount } from './collections.ts';
import { modeOf } from './mode.ts';
import { syncJob, syncMember } from './sync.ts';

export const stripeCustomerId = line('Stripe customer').regex(
  /^cus_[\w-]+$/,
  'A Stripe customer’s id starts with cus_',
);

function refusal(message: string): ApiError {
  return new ApiError('invalid', message, { stripeCustomerId: message });
}

function holdersOf(db: Firestore, customerId: string): Query {
  return billingAccounts.in(db).where('customerId', '==', customerId).limit(1);
}

function refuseOtherHolder(holders: QuerySnapshot, memberId: string | undefined): void {
  if (holders.docs.some(({ id }) => id !== memberId))
    throw refusal('This Stripe customer is linked to another member');
}

/** Changes nothing, so it can be asked before the member exists. */
export async function requireLinkable(
  { db, stripe }: Dependencies,
  customerId: string,
  memberId?: string,
): Promise<void> {
  if (stripe.mode === 'off') throw refusal('Set up Stripe before linking a customer');
  refuseOtherHolder(await holdersOf(db, customerId).get(), memberId);
  if ((await findCustomer(stripe, customerId)) !== 'present')
    throw refusal(`Stripe has no such customer in ${stripe.mode} mode`);
}

/** Whether a customer has a subscription running, on any price. */
export async function isSubscribed({ stripe }: Dependencies, customerId: string): Promise<boolean> {
  const customer = await readCustomer(stripe, customerId);
  return typeof customer === 'object' && customer.subscriptions.some(({ state }) => state !== 'canceled');
}

/** Whether the member has this customer already. It throws if they have another. */
export async function hasCustomer(db: Firestore, memberId: string, customerId: string): Promise<boolean> {
  const linked = (await billingAccounts.in(db).doc(memberId).get()).data()?.customerId;
  if (linked && linked !== customerId) throw refusal(`This member is already linked to ${linked}`);
  return Boolean(linked);
}

/** Call `requireLinkable` first. A job then copies the customer's subscription and payments. */
export async function linkCustomer(
  dependencies: Dependencies,
  actor: string,
  memberId: string,
  customerId: string,
): Promise<void> {
  const { db } = dependencies;
  const reference = billingAccounts.in(db).doc(memberId);
  await db.runTransaction(async (transaction) => {
    await rereadMember(dependencies, transaction, memberId);
    refuseOtherHolder(await transaction.get(holdersOf(db, customerId)), memberId);
    const linked = (await transaction.get(reference)).data()?.customerId;
    if (linked === customerId) return;
    if (linked) throw refusal(`This member is already linked to ${linked}`);

    transaction.create(reference, newAccount(customerId, modeOf(dependencies.stripe)));
    enqueue(dependencies, transaction, syncJob, { memberId });
    audit(dependencies, transaction, {
      actor,
      action: 'billing.customer-linked',
      subject: members.in(db).doc(memberId).path,
      details: { customerId },
    });
  });
}

export const linkCustomerRoute = defineRoute({
  endpoint: 'PUT /api/admin/users/{id}/stripe-customer',
  summary: 'Link a member to a customer that Stripe already has, or copy a linked one afresh',
  access: 'admin',
  params: idParams,
  body: z.object({ stripeCustomerId }),
  reply: done,
  async handle(dependencies, { caller, params: { id }, body }) {
    await requireLinkable(dependencies, body.stripeCustomerId, id);
    await linkCustomer(dependencies, caller.id, id, body.stripeCustomerId);
    await syncMember(dependencies, id);
    return {};
  },
});
