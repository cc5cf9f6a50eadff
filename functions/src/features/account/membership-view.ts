import * as z from 'zod';
import {
  currentStatus,
  membershipStatus,
  trialDaysLeft,
  type Membership,
} from '#domain/billing/membership.ts';
import { PLAN_IDS } from '#domain/billing/plan-ids.ts';
import { findPlan } from '#domain/billing/plans.ts';
import type { Dependencies } from '#platform/dependencies.ts';

export const membershipView = z.object({
  plan: z.enum(PLAN_IDS),
  planName: z.string(),
  status: membershipStatus,
  trialEndsAt: z.date().nullable(),
  daysLeft: z.int(),
});

/** A membership as it stands now, so that no screen has to consult its own clock. */
export function viewMembership(
  { clock, catalogue }: Dependencies,
  membership: Membership,
): z.input<typeof membershipView> {
  return {
    ...membership,
    planName: findPlan(catalogue.pricing, membership.plan).name,
    status: currentStatus(membership, clock.now()),
    daysLeft: trialDaysLeft(membership, clock.now()),
  };
}
