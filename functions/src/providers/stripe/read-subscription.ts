import type Stripe from 'stripe';
import { RATE_INTERVALS, type Rate } from '#domain/members/billing/rate.ts';
import { REASON_IDS, type Reason } from '#domain/members/billing/reasons.ts';
import type { Subscription } from '#domain/members/billing/subscription.ts';
import { LIMITS } from '#domain/limits.ts';
import { CODE_MARK, HOLD_MARK, idOf, moment, planOfProduct } from './names.ts';
import { readPause } from './pause.ts';

/** A subscription to any product, with what has to be known to put it right. */
export interface FoundSubscription extends Omit<Subscription, 'plan' | 'basis'> {
  /** Undefined unless the product is one of ours. */
  plan: string | undefined;
  priceId: string;
  productId: string;
  /** For one, before any coupon. */
  listAmount: number;
  /** The hold is ours, and not one that the owner set in Stripe. */
  isOurHold: boolean;
  /** It began with a code, which has run out or was worked out for another price than the one that it is now on. */
  isCodeSpent: boolean;
  /** What they told Stripe's portal on cancelling. */
  feedback: { reason: Reason | null; comment: string } | null;
  lastInvoiceId: string | undefined;
  /** The present period's invoice was voided, as happens during a hold. */
  periodWaived: boolean;
  /** It was cancelled in a period that has not been paid for, so there is no paid time to run out. */
  abandoned: boolean;
  /** Invoices that Stripe will charge unless it is stopped. */
  collecting: { id: string; isDraft: boolean; forThisPeriod: boolean }[];
}

const STATES: Record<string, Subscription['state']> = {
  trialing: 'trialing',
  active: 'active',
  past_due: 'past_due',
  canceled: 'canceled',
};

/** The lines that come round each period, as against a proration or a one-off item. */
function periodLines(invoice: Stripe.Invoice): Stripe.InvoiceLineItem[] {
  return invoice.lines.data.filter(({ parent }) => parent?.subscription_item_details?.proration === false);
}

/** A draft that will not advance is never charged either. */
function isWaived({ status, auto_advance }: Stripe.Invoice): boolean {
  return status === 'void' || (status === 'draft' && !auto_advance);
}

function total(amounts: { amount: number }[] | null | undefined): number {
  return (amounts ?? []).reduce((sum, { amount }) => sum + amount, 0);
}

/**
 * Stripe does the sum, in a preview of the next invoice, since quantities, tiers, tax and three levels of coupon all
 * go into it. One that will not renew has no preview, and is worth what it was last billed at this price.
 */
async function renewalAmount(
  stripe: Stripe,
  { id, status }: Stripe.Subscription,
  { price, quantity }: Stripe.SubscriptionItem,
  invoices: Stripe.Invoice[],
): Promise<number> {
  const next =
    status === 'canceled'
      ? undefined
      : await stripe.invoices.createPreview({ subscription: id }).catch((error: unknown) => {
          // Whatever the reason for having no preview, it must not keep a member from their plan.
          if ((error as { type?: unknown }).type !== 'StripeInvalidRequestError') throw error;
        });
  const lines = [...(next ? [next] : []), ...invoices]
    .map(periodLines)
    .find((some) =>
      some.some(
        ({ amount, pricing }) => amount > 0 && idOf(pricing?.price_details?.price ?? '') === price.id,
      ),
    );
  if (!lines) return (price.unit_amount ?? 0) * (quantity ?? 1);
  const addedTax = lines
    .flatMap(({ taxes }) => taxes ?? [])
    .filter((tax) => tax.tax_behavior === 'exclusive');
  return total(lines) - total(lines.flatMap((line) => line.discount_amounts ?? [])) + total(addedTax);
}

function feedbackOf({ cancellation_details: said }: Stripe.Subscription): FoundSubscription['feedback'] {
  if (!said?.feedback && !said?.comment) return null;
  const reason = said.feedback && (REASON_IDS.find((id) => id === said.feedback) ?? 'other');
  return { reason: reason || null, comment: said.comment?.slice(0, LIMITS.message) ?? '' };
}

export function rateOf({ unit_amount, currency, recurring }: Stripe.Price): Rate {
  return {
    amount: unit_amount ?? 0,
    currency,
    interval: RATE_INTERVALS.find((interval) => interval === recurring?.interval) ?? 'month',
    intervalCount: recurring?.interval_count ?? 1,
  };
}

/** The item that decides the plan. */
export function mainItem(items: Stripe.SubscriptionItem[]): Stripe.SubscriptionItem | undefined {
  return items.find(({ price }) => planOfProduct(idOf(price.product))) ?? items[0];
}

/** `invoices` are the subscription's own, newest first. */
export async function readSubscription(
  stripe: Stripe,
  subscription: Stripe.Subscription,
  invoices: Stripe.Invoice[],
): Promise<FoundSubscription | undefined> {
  const { id, status, items, trial_end, cancel_at, cancel_at_period_end, canceled_at } = subscription;
  const item = mainItem(items.data);
  // An incomplete subscription is one whose first payment never went through.
  if (!item || status.startsWith('incomplete')) return undefined;

  const { price, current_period_start: start, current_period_end: end } = item;
  const cancelsAt = cancel_at ?? (cancel_at_period_end ? end : null);
  const owed = invoices.filter((invoice) => invoice.status === 'open').map(({ created }) => created);
  const owedSince = Math.min(...(owed.length > 0 ? owed : [start]));
  const thisPeriod = invoices.filter(({ created }) => created >= start);
  const periodWaived = thisPeriod.length > 0 && thisPeriod.every(isWaived);
  const isOurHold = Boolean(subscription.metadata[HOLD_MARK]);
  // An end that was set before the payment failed is a fixed term, whose last instalment is still due.
  const leftOwing = ['past_due', 'unpaid'].includes(status) && (canceled_at ?? Infinity) >= owedSince;
  const pause = status === 'canceled' ? null : readPause(subscription);
  const amount = await renewalAmount(stripe, subscription, item, invoices);
  const codedAmount = Number(subscription.metadata[CODE_MARK] ?? 0);
  const isCodeSpent =
    codedAmount > 0 && (codedAmount !== price.unit_amount || subscription.discounts.length === 0);
  return {
    id,
    plan: planOfProduct(idOf(price.product)),
    priceId: price.id,
    productId: idOf(price.product),
    listAmount: price.unit_amount ?? 0,
    ...rateOf(price),
    amount,
    usualAmount: !isCodeSpent && codedAmount > 0 && codedAmount >= amount ? codedAmount : null,
    isCodeSpent,
    // `unpaid`, `paused`, and any status that Stripe adds later.
    state: STATES[status] ?? 'suspended',
    hasPaid: invoices.some((invoice) => invoice.status === 'paid' && invoice.total > 0),
    onHold: Boolean(subscription.pause_collection),
    // A period that was not paid for is no time to run on.
    pause: pause && periodWaived && moment(start) < pause.from ? { ...pause, from: moment(start) } : pause,
    feedback: feedbackOf(subscription),
    isOurHold,
    startedAt: moment(subscription.created),
    trialEndsAt: trial_end ? moment(trial_end) : null,
    lastInvoiceId: invoices[0]?.id,
    periodEndsAt: moment(end),
    periodWaived,
    cancelsAt: cancelsAt ? moment(cancelsAt) : null,
    owedSince: status === 'past_due' ? moment(owedSince) : null,
    abandoned: cancelsAt !== null && cancelsAt <= end && (leftOwing || (isOurHold && periodWaived)),
    collecting: invoices
      .filter((invoice) => invoice.auto_advance && (invoice.status === 'open' || invoice.status === 'draft'))
      .map((invoice) => ({
        id: invoice.id,
        isDraft: invoice.status === 'draft',
        forThisPeriod: invoice.created >= start,
      })),
  };
}
