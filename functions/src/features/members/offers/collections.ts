import * as z from 'zod';
import { INTERVALS } from '#domain/members/billing/intervals.ts';
import type { Pricing } from '#domain/members/billing/plans.ts';
import { PAY_BY, termsSchema } from '#domain/members/offers/terms.ts';
import { UNSTATED_CURRENCY } from '#domain/money/money.ts';
import { moneySchema } from '#domain/money/schema.ts';
import { defineCollection } from '#platform/store/collection.ts';
import { modeSchema } from '../billing/mode.ts';

export const purchaseSchema = z.object({
  /** It is `closed` if it was never paid. A refund leaves it `paid`. */
  state: z.enum(['open', 'paid', 'closed']),
  terms: termsSchema,
  payBy: z.enum(PAY_BY),
  buyer: z.object({ name: z.string(), email: z.string(), timeZone: z.string(), source: z.string() }),
  /** For a visitor it is null until they pay, and then for as long as an account at their address has not proved it. */
  memberId: z.string().nullable(),
  /** Paying made the account. */
  madeAccount: z.boolean().default(false),
  /** Whose revenue it is, if not the buyer's own coach's. With no id, it is the owner's. */
  host: z.object({ coachId: z.string().nullable() }).nullable(),
  /** The private offer that paying uses up. */
  privateOfferId: z.string().nullable().default(null),
  /** From the partner's link that the buyer had followed. */
  partnerTag: z.string().default(''),
  mode: modeSchema,
  checkout: z.object({ id: z.string(), url: z.string() }).nullable().default(null),
  customerId: z.string().nullable().default(null),
  paid: z.int().default(0),
  returned: z.int().default(0),
  /** While instalments are still to come or owed. */
  running: z.object({ nextAt: z.date().nullable(), owedSince: z.date().nullable() }).nullable().default(null),
  isStopped: z.boolean().default(false),
  invoices: z
    .array(z.object({ at: z.date(), amount: z.int(), isPaid: z.boolean(), url: z.string().nullable() }))
    .default([]),
  /** Why the site refunded it unasked, for the buyer. */
  refundedBecause: z.string().default(''),
  createdAt: z.date(),
  /** When its Checkout can no longer be paid. */
  lapsesAt: z.date(),
  paidAt: z.date().nullable().default(null),
  /** When it is next copied from Stripe unprompted, which mends an event that never came. */
  reviewAt: z.date().nullable(),
  /** Counts the copies, so that a slow one cannot overwrite a newer. */
  revision: z.int().default(0),
  /** Set once it is closed. */
  expireAt: z.date().nullable().default(null),
});
export type Purchase = z.output<typeof purchaseSchema>;

/** Keyed by a hash of a token that stays in the buyer's browser. */
export const purchases = defineCollection(
  'purchases',
  purchaseSchema,
  [],
  ({ state, memberId, running }) => ({
    isUnclaimed: state === 'paid' && memberId === null,
    isOwing: Boolean(running?.owedSince),
  }),
);

export const agreedPlanSchema = moneySchema.extend({
  plan: z.string(),
  interval: z.enum(INTERVALS),
  expireAt: z.date(),
});

const privateOfferSchema = z.union([
  agreedPlanSchema,
  z.object({
    terms: termsSchema,
    /** It is in the link, which lets its holder pay for this person and no more. */
    token: z.string(),
    /** Null for a member. */
    prospect: z.object({ name: z.string(), email: z.string() }).nullable(),
    /** The only one that can still be paid. */
    purchaseId: z.string().nullable(),
    expireAt: z.date(),
  }),
]);
export type PrivateOffer = z.output<typeof privateOfferSchema>;

/**
 * What has been agreed with one person: a subscription's price, or something to buy. It is keyed by the member's id,
 * or by a hash of the address of somebody who has no account.
 */
export const privateOffers = defineCollection('masteryOffers', privateOfferSchema, [
  // There was then only one plan with an agreed price.
  (offer) => ({ ...offer, plan: 'kokoro', currency: UNSTATED_CURRENCY }),
]);

/** An offer was a promise, so it outlasts its plan's retirement, but not its removal. */
export function isStanding(
  offer: PrivateOffer | undefined,
  { plans }: Pricing,
  now: Date,
): offer is PrivateOffer {
  if (!offer || offer.expireAt <= now) return false;
  const plan = 'terms' in offer ? offer.terms.gives.plan : offer.plan;
  return plan === null || plans.some(({ id }) => id === plan);
}
