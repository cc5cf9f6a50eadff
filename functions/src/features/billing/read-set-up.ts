import * as z from 'zod';
import { findPlan } from '#domain/billing/plans.ts';
import { defineRoute } from '#platform/http/route.ts';
import { receiveStripeEvent } from './webhook.ts';

export const readSetUp = defineRoute({
  endpoint: 'GET /api/admin/billing',
  summary: 'How payments are set up',
  access: 'admin',
  reply: z.object({
    mode: z.enum(['off', 'test', 'live']),
    hasWebhookSecret: z.boolean(),
    webhookUrl: z.string(),
    collectVat: z.boolean(),
    masteryName: z.string(),
  }),
  handle: ({ stripe, config, catalogue: { pricing }, linkTo }) => ({
    mode: stripe.mode,
    hasWebhookSecret: Boolean(config.STRIPE_WEBHOOK_SECRET),
    webhookUrl: linkTo(receiveStripeEvent.endpoint.replace('POST ', '')),
    collectVat: pricing.collectVat,
    masteryName: findPlan(pricing, 'kokoro').name,
  }),
});
