import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { mayTry } from '#domain/members/access/access.ts';
import { BENEFIT_IDS } from '#domain/members/billing/benefits.ts';
import { INTERVALS } from '#domain/members/billing/intervals.ts';
import { PAUSE_MONTHS, pauseEnd, whyNoPause } from '#domain/members/billing/pause.ts';
import { openGuarantee, paymentSchema } from '#domain/members/billing/payments.ts';
import {
  agreedPlanNames,
  comesWith,
  findPlan,
  openPlans,
  yearlySavingPercent,
} from '#domain/members/billing/plans.ts';
import { firstChargeAt, isLive, subscriptionSchema } from '#domain/members/billing/subscription.ts';
import { moneySchema } from '#domain/money/schema.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { membershipView, viewMembership } from '../account/membership-view.ts';
import { agreedPlanSchema, isStanding, privateOffers } from '../offers/collections.ts';
import { billingAccounts, paymentsOf } from './collections.ts';
import { hasClaimed } from './guarantee-marks.ts';
import { syncMember } from './sync.ts';

/** The portal has every invoice. */
const RECENT_PAYMENTS = 12;

export const billingView = z.object({
  membership: membershipView,
  /** False until Stripe is set up. */
  canPay: z.boolean(),
  contactEmail: z.string(),
  subscription: subscriptionSchema
    .pick({
      amount: true,
      currency: true,
      interval: true,
      intervalCount: true,
      periodEndsAt: true,
      cancelsAt: true,
      onHold: true,
      state: true,
      usualAmount: true,
    })
    .extend({
      planName: z.string(),
      pause: z.object({ from: z.date(), until: z.date(), hasBegun: z.boolean() }).nullable(),
    })
    .nullable(),
  /** Empty unless they can pause. */
  pauseChoices: z.array(z.object({ months: z.int(), until: z.date() })),
  /** The code that their link carried, until it is used. */
  code: z.string(),
  firstChargeAt: z.date().nullable(),
  currency: z.string(),
  /** Those that they can choose. */
  plans: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      description: z.string(),
      keyFeatures: z.array(z.string()),
      /** A plan that is paid for by only one interval has that price alone. A free one has 0 a month. */
      prices: z.object({ month: z.int().optional(), year: z.int().optional() }),
    }),
  ),
  preferredInterval: z.enum(INTERVALS),
  yearlySavingPercent: z.int(),
  /** The plans whose price is agreed, in words. Empty if there is none. */
  masteryName: z.string(),
  benefits: z.record(z.enum(BENEFIT_IDS), z.object({ name: z.string(), comesWith: z.string() })),
  /** They are on their one free trial, or have yet to start it. */
  canTry: z.boolean(),
  offer: agreedPlanSchema.extend({ planName: z.string() }).nullable(),
  guaranteeDays: z.int(),
  guarantee: moneySchema.extend({ others: z.array(moneySchema), until: z.date() }).nullable(),
  refundPending: z.boolean(),
  payments: z.array(
    paymentSchema.omit({ subscriptionId: true }).extend({ id: z.string(), isForPlan: z.boolean() }),
  ),
});

export async function readBilling(
  dependencies: Dependencies,
  memberId: string,
): Promise<z.input<typeof billingView>> {
  const { db, clock, stripe, catalogue } = dependencies;
  const { pricing, site } = catalogue;
  const now = clock.now();
  // One consistent read, or a copy from Stripe could land between the member and their account.
  const [member, account, offer, paid] = await db.runTransaction(
    (transaction) =>
      Promise.all([
        transaction.get(members.in(db).doc(memberId)).then((one) => one.data()),
        transaction.get(billingAccounts.in(db).doc(memberId)).then((one) => one.data()),
        transaction.get(privateOffers.in(db).doc(memberId)).then((one) => one.data()),
        transaction
          .get(paymentsOf(db, memberId))
          .then(({ docs }) =>
            docs.map((one) => ({ ...one.data(), id: one.id, isForPlan: !one.data().sale })),
          ),
      ]),
    { readOnly: true },
  );
  if (!member) throw new ApiError('not_found', 'This account has been deleted.');
  // Somebody who came on an older price was never promised it.
  const isOwn = (account?.subscription?.basis ?? 'own') === 'own';
  const guarantee = openGuarantee(
    paid.filter(({ sale }) => isOwn && !sale),
    pricing.guaranteeDays,
    now,
  );
  const live = isLive(account?.subscription) ? account.subscription : null;
  const isSpent =
    guarantee &&
    account &&
    (await db.runTransaction((transaction) => hasClaimed(dependencies, transaction, account), {
      readOnly: true,
    }));

  return {
    membership: viewMembership(dependencies, member.membership),
    canPay: stripe.mode !== 'off',
    contactEmail: site.email,
    subscription: live && {
      ...live,
      planName: findPlan(pricing, live.plan).name,
      pause: live.pause && { ...live.pause, hasBegun: live.pause.from <= now },
    },
    pauseChoices:
      live && !whyNoPause(live)
        ? PAUSE_MONTHS.map((months) => ({ months, until: pauseEnd(live.periodEndsAt, months) }))
        : [],
    code: member.code,
    firstChargeAt: firstChargeAt(member.ownPlan, Boolean(account?.subscription), now),
    currency: pricing.currency,
    plans: openPlans(pricing).map((plan) => ({
      ...plan,
      prices: { month: plan.price, year: plan.yearlyPrice },
    })),
    preferredInterval: member.preferredInterval,
    yearlySavingPercent: yearlySavingPercent(openPlans(pricing)),
    masteryName: agreedPlanNames(pricing),
    benefits: Object.fromEntries(
      BENEFIT_IDS.map((id) => [id, { name: pricing.benefitNames[id], comesWith: comesWith(pricing, id) }]),
    ) as z.input<typeof billingView>['benefits'],
    canTry: mayTry(member, now),
    offer:
      isStanding(offer, pricing, now) && 'plan' in offer
        ? { ...offer, planName: findPlan(pricing, offer.plan).name }
        : null,
    guaranteeDays: pricing.guaranteeDays,
    guarantee: account && !isSpent ? guarantee : null,
    refundPending: account?.guaranteeClaim?.settled === false,
    payments: paid.toSorted((a, b) => b.paidAt.getTime() - a.paidAt.getTime()).slice(0, RECENT_PAYMENTS),
  };
}

export const readBillingRoute = defineRoute({
  endpoint: 'GET /api/billing',
  summary: 'The member’s subscription, payments and choice of plans',
  access: 'member',
  whileSuspended: true,
  reply: billingView,
  handle: (dependencies, { caller }) => readBilling(dependencies, caller.id),
});

/** Arriving at the success address proves nothing, so the page asks us to ask Stripe. */
export const refreshBillingRoute = defineRoute({
  endpoint: 'POST /api/billing/refresh',
  summary: 'Copy the member’s state from Stripe now, without waiting for its event',
  access: 'member',
  limit: FORM_LIMIT,
  reply: billingView,
  async handle(dependencies, { caller }) {
    await syncMember(dependencies, caller.id);
    return readBilling(dependencies, caller.id);
  },
});
