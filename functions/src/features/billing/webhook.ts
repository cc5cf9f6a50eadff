import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { defineRoute } from '#platform/http/route.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { customerOfEvent } from '#providers/stripe/events.ts';
import { billingAccounts } from './collections.ts';
import { syncJob } from './sync.ts';
import { noteWebhook } from './webhook-health.ts';

export const receiveStripeEvent = defineRoute({
  endpoint: 'POST /api/billing/webhook',
  summary: 'Receive a signed event from Stripe',
  access: 'public',
  limit: { requests: 6000, minutes: 1 },
  rawBody: 'application/json',
  reply: z.object({ received: z.literal(true) }),
  async handle(dependencies, { raw }) {
    const { db, config, stripe } = dependencies;
    const secret = config.STRIPE_WEBHOOK_SECRET;
    if (!secret) throw new ApiError('unavailable', 'STRIPE_WEBHOOK_SECRET is not set.');
    const signature = raw.header('Stripe-Signature') ?? '';
    const customerId = await customerOfEvent(stripe, { body: await raw.text(), signature, secret }).catch(
      async (error: unknown) => {
        if (signature) await noteWebhook(dependencies, 'refused');
        throw error;
      },
    );
    await noteWebhook(dependencies, 'received');

    // Somebody else's customer, or a deleted member's, is acknowledged so that Stripe stops sending it.
    const found = customerId
      ? await billingAccounts.in(db).where('customerId', '==', customerId).limit(1).get()
      : undefined;
    const memberId = found?.docs[0]?.id;
    if (memberId)
      await db.runTransaction(async (transaction) =>
        enqueue(dependencies, transaction, syncJob, { memberId }),
      );
    return { received: true as const };
  },
});
