import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute } from '#platform/http/route.ts';
import { enqueue, enqueueUnlessWaiting } from '#platform/jobs/job.ts';
import { subjectOfEvent } from '#providers/stripe/events.ts';
import { askAboutPurchase } from '../offers/follow-events.ts';
import { askAboutCompany } from '../organisations/copy-jobs.ts';
import { billingAccounts, payments } from './collections.ts';
import { syncJob } from './sync.ts';
import { noteWebhook } from './webhook-health.ts';

/** It does nothing about somebody else's customer or payment, which is still acknowledged so that Stripe stops sending it. */
async function askForCopy(
  dependencies: Dependencies,
  { customerId, paymentId, checkoutId }: Awaited<ReturnType<typeof subjectOfEvent>>,
): Promise<void> {
  const { db } = dependencies;
  const [account] = customerId
    ? (await billingAccounts.in(db).where('customerId', '==', customerId).limit(1).get()).docs
    : [];
  if (account) {
    // One change at Stripe sends several events, which share a copy.
    const id = hashId(syncJob.name, account.id, account.data().revision);
    return enqueueUnlessWaiting(dependencies, syncJob, { memberId: account.id }, id);
  }
  if (await askAboutPurchase(dependencies, { checkoutId, customerId })) return;
  if (await askAboutCompany(dependencies, customerId)) return;
  if (paymentId && (await payments.in(db).doc(paymentId).get()).exists)
    await db.runTransaction(async (transaction) =>
      enqueue(dependencies, transaction, syncJob, { paymentId }),
    );
}

export const receiveStripeEvent = defineRoute({
  endpoint: 'POST /api/billing/webhook',
  summary: 'Receive a signed event from Stripe',
  access: 'public',
  limit: { requests: 6000, minutes: 1 },
  rawBody: 'application/json',
  reply: z.object({ received: z.literal(true) }),
  async handle(dependencies, { raw }) {
    const { config, stripe } = dependencies;
    const secret = config.STRIPE_WEBHOOK_SECRET;
    if (!secret) throw new ApiError('unavailable', 'STRIPE_WEBHOOK_SECRET is not set.');
    const signature = raw.header('Stripe-Signature') ?? '';
    const subject = await subjectOfEvent(stripe, {
      body: await raw.text(),
      signature,
      secret,
    }).catch(async (error: unknown) => {
      if (signature) await noteWebhook(dependencies, 'refused');
      throw error;
    });
    await noteWebhook(dependencies, 'received');

    await askForCopy(dependencies, subject);
    return { received: true as const };
  },
});
