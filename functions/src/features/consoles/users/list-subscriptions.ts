import * as z from 'zod';
import { memberTexts, type Member } from '#domain/members/account/member.ts';
import { monthlyValueOf } from '#domain/members/account/tally.ts';
import { membershipStatus } from '#domain/members/billing/membership.ts';
import { findPlan } from '#domain/members/billing/plans.ts';
import { subscriptionSchema } from '#domain/members/billing/subscription.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { pageOf } from '#platform/store/paging.ts';
import { searchPage, searchQuery } from '#platform/store/search.ts';

export const subscriptionView = subscriptionSchema
  .pick({
    amount: true,
    currency: true,
    interval: true,
    intervalCount: true,
    basis: true,
    onHold: true,
    pause: true,
    startedAt: true,
    periodEndsAt: true,
    cancelsAt: true,
  })
  .extend({ planName: z.string(), status: membershipStatus, monthlyValue: z.int() });

export function viewSubscription(
  { clock, catalogue }: Dependencies,
  { tally: { subscription } }: Member,
): z.input<typeof subscriptionView> | null {
  if (!subscription) return null;
  const { plan, state, cancelsAt } = subscription;
  const status = state === 'suspended' ? 'past_due' : state;
  return {
    ...subscription,
    planName: findPlan(catalogue.pricing, plan).name,
    status: cancelsAt && cancelsAt <= clock.now() ? 'canceled' : status,
    monthlyValue: monthlyValueOf(subscription, clock.now()),
  };
}

export const listSubscriptions = defineRoute({
  endpoint: 'GET /api/admin/subscriptions',
  summary: 'Each member’s Stripe subscription, the newest member first',
  access: 'admin',
  query: searchQuery,
  reply: pageOf(subscriptionView.extend({ id: z.string(), name: z.string(), email: z.string() })),
  async handle(dependencies, { query }) {
    const subscribers = members.in(dependencies.db).where('hasSubscription', '==', true);
    const page = await searchPage(subscribers, 'createdAt', query, memberTexts);
    const items = page.items.flatMap((member) => {
      const subscription = viewSubscription(dependencies, member);
      return subscription ? { ...subscription, id: member.id, name: member.name, email: member.email } : [];
    });
    return { ...page, items };
  },
});
