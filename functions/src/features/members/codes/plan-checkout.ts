import { randomUUID } from 'node:crypto';
import type { Member } from '#domain/members/account/member.ts';
import { findPlan } from '#domain/members/billing/plans.ts';
import { couponMonths, planPriceWith } from '#domain/members/codes/discount.ts';
import { after, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isCheckoutPaid, openCheckout, type Order } from '#providers/stripe/checkout.ts';
import { codeUses } from './collections.ts';
import { checkOutWith, freeHolds, HOLD_MINUTES, holdUse, requireCode } from './hold-use.ts';
import { finishUse } from './settle-use.ts';

/** Opens Checkout for a plan. A code that cannot be used is refused, and never left off. */
export async function openPlanCheckout(
  dependencies: Dependencies,
  member: Member,
  order: Order,
  typed: string | undefined,
): Promise<{ id: string; url: string }> {
  const { clock, stripe, catalogue } = dependencies;
  const { price, firstChargeAt } = order;
  const code = typed ? await requireCode(dependencies, typed, 'plans') : undefined;
  await freeHolds(dependencies, member, (use) => use.kind === 'plans' && use.memberId === member.id);
  if (!code) return openCheckout(stripe, order);

  const { amount, payments } = planPriceWith(code, price);
  const off = { amount: price.amount - amount, currency: price.currency };
  const id = randomUUID();
  await holdUse(dependencies, id, member, {
    code: code.name,
    kind: 'plans',
    item: findPlan(catalogue.pricing, price.plan).name,
    amount: off.amount * payments,
    currency: off.currency,
  });
  return checkOutWith(dependencies, id, () =>
    openCheckout(stripe, {
      ...order,
      cancelUrl: `${order.cancelUrl}?code=${code.name}`,
      coupon: { ...off, name: code.name, months: couponMonths(payments, clock.now(), firstChargeAt) },
      expiresAt: after(clock.now(), HOLD_MINUTES * MINUTE),
    }),
  );
}

/** Counts a use as soon as its subscription is seen, without waiting for its hold to run out. */
export async function countPlanUse(dependencies: Dependencies, { id, ownPlan }: Member): Promise<void> {
  if (ownPlan.source !== 'subscription') return;
  for (const use of (await codeUses.in(dependencies.db).where('memberId', '==', id).get()).docs) {
    const { state, checkoutId } = use.data();
    if (state === 'held' && checkoutId && (await isCheckoutPaid(dependencies.stripe, checkoutId)))
      await finishUse(dependencies, use.id, checkoutId, 'paid');
  }
}
