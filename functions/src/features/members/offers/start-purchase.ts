import { ApiError } from '#domain/errors.ts';
import type { Member } from '#domain/members/account/member.ts';
import { instalmentsInWords } from '#domain/members/offers/in-words.ts';
import { chargesOf, type PayBy, type Terms } from '#domain/members/offers/terms.ts';
import { paths } from '#domain/site/paths.ts';
import { isTimeZone } from '#domain/time/calendar.ts';
import { after, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { requireGoodStanding } from '#platform/http/guards.ts';
import { closeCheckout } from '#providers/stripe/checkout.ts';
import { openSale } from '#providers/stripe/sales.ts';
import { modeOf } from '../billing/mode.ts';
import { purchases, purchaseSchema, type Purchase } from './collections.ts';
import { syncPurchase } from './sync-purchase.ts';

export type Buyer =
  Member | { id?: undefined; name: string; email: string; timeZone: string; source?: string };

export interface Order {
  token: string;
  buyer: Buyer;
  terms: Terms;
  payBy: PayBy;
  /** The path for somebody who leaves Checkout. */
  backTo: string;
  /** Stripe's least is 30. */
  lastsMinutes?: number;
  coachId?: string | null;
  privateOfferId?: string;
  partnerTag?: string;
}

function draft({ clock, stripe, catalogue }: Dependencies, order: Order): Purchase {
  const { buyer, lastsMinutes = 60, ...rest } = order;
  const { name, email, source = '' } = buyer;
  // The minute allows for Stripe's clock and ours to differ.
  const lapsesAt = after(clock.now(), (lastsMinutes + 1) * MINUTE);
  return purchaseSchema.parse({
    ...rest,
    state: 'open',
    buyer: {
      name,
      email,
      source,
      timeZone: isTimeZone(buyer.timeZone) ? buyer.timeZone : catalogue.site.timeZone,
    },
    memberId: buyer.id ?? null,
    host: order.coachId === undefined ? null : { coachId: order.coachId },
    mode: modeOf(stripe),
    createdAt: clock.now(),
    lapsesAt,
    reviewAt: lapsesAt,
  });
}

/** Gives the address at which to pay. A token is for one purchase, so a repeat gives the same address. */
export async function startPurchase(
  dependencies: Dependencies,
  order: Order,
): Promise<{ id: string; url: string; checkoutId: string }> {
  const { db, stripe, catalogue, linkTo } = dependencies;
  if (stripe.mode === 'off')
    throw new ApiError('unavailable', 'Online payment is not set up yet. Please contact us.');
  if (order.buyer.id !== undefined) requireGoodStanding(order.buyer);
  if (order.payBy === 'instalments' && !order.terms.instalments)
    throw new ApiError('invalid', 'This is paid for at once', { payBy: 'This is paid for at once' });

  const reference = purchases.in(db).doc(hashId(order.token));
  const { id } = reference;
  const purchase = await db.runTransaction(async (transaction) => {
    const earlier = (await transaction.get(reference)).data();
    const made = earlier ?? draft(dependencies, order);
    if (!earlier) transaction.create(reference, made);
    return made;
  });
  const { state, terms, payBy, checkout } = purchase;
  const charges = chargesOf(terms, payBy);
  if (state === 'closed') throw new ApiError('conflict', 'That checkout has closed. Please start again.');
  if (terms.offerId !== order.terms.offerId || charges.amount !== chargesOf(order.terms, order.payBy).amount)
    throw new ApiError('conflict', 'That checkout was for another order. Please start again.');
  if (checkout)
    return { id, url: state === 'paid' ? linkTo(paths.bought(id)) : checkout.url, checkoutId: checkout.id };

  const text = `${instalmentsInWords(charges, terms.currency)}, after which they stop by themselves.`;
  const opened = await openSale(stripe, {
    id,
    name: terms.name,
    email: purchase.buyer.email,
    currency: terms.currency,
    amount: charges.amount,
    instalments: payBy === 'instalments' ? { count: charges.count, text } : null,
    collectVat: catalogue.pricing.collectVat,
    successUrl: linkTo(paths.bought(id)),
    cancelUrl: linkTo(order.backTo),
    expiresAt: purchase.lapsesAt,
  });
  await reference.update({ checkout: opened, reviewAt: purchase.lapsesAt });
  return { id, url: opened.url, checkoutId: opened.id };
}

/** Stops a purchase from being paid for, unless it already has been. */
export async function abandonPurchase(dependencies: Dependencies, id: string): Promise<'closed' | 'paid'> {
  const purchase = (await purchases.in(dependencies.db).doc(id).get()).data();
  if (purchase?.state !== 'open') return purchase?.state ?? 'closed';
  const outcome = purchase.checkout
    ? await closeCheckout(dependencies.stripe, purchase.checkout.id)
    : 'closed';
  await syncPurchase(dependencies, id);
  return outcome;
}
