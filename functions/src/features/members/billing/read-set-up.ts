import * as z from 'zod';
import { defaultPlan, isByAgreement } from '#domain/members/billing/plans.ts';
import { defineRoute } from '#platform/http/route.ts';
import { lastWebhook } from './webhook-health.ts';
import { receiveStripeEvent } from './webhook.ts';

export const readSetUp = defineRoute({
  endpoint: 'GET /api/admin/billing',
  summary: 'How payments are set up',
  access: 'admin',
  reply: z.object({
    mode: z.enum(['off', 'test', 'live']),
    hasWebhookSecret: z.boolean(),
    webhookUrl: z.string(),
    lastEventAt: z.date().nullable(),
    lastRefusedAt: z.date().nullable(),
    plans: z.array(
      z.object({ id: z.string(), name: z.string(), retired: z.boolean(), byAgreement: z.boolean() }),
    ),
    defaultPlan: z.string(),
    currency: z.string(),
    collectVat: z.boolean(),
  }),
  handle: async ({ db, stripe, config, catalogue: { pricing }, linkTo }) => ({
    mode: stripe.mode,
    hasWebhookSecret: Boolean(config.STRIPE_WEBHOOK_SECRET),
    webhookUrl: linkTo(receiveStripeEvent.endpoint.replace('POST ', '')),
    lastEventAt: await lastWebhook(db, 'received'),
    lastRefusedAt: await lastWebhook(db, 'refused'),
    plans: pricing.plans.map((plan) => ({ ...plan, byAgreement: isByAgreement(plan) })),
    defaultPlan: defaultPlan(pricing).id,
    currency: pricing.currency,
    collectVat: pricing.collectVat,
  }),
});
