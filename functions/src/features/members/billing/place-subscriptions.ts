import type { Member } from '#domain/members/account/member.ts';
import { isInBooks, type Subscription } from '#domain/members/billing/subscription.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { createOnce } from '#platform/store/create-once.ts';
import { readEach } from '#platform/store/records.ts';
import { nameOfProduct } from '#providers/stripe/prices.ts';
import type { CustomerState } from '#providers/stripe/read-customer.ts';
import type { FoundPayment } from '#providers/stripe/read-payments.ts';
import type { FoundSubscription } from '#providers/stripe/read-subscription.ts';
import { olderPrices, type BillingAccount } from './collections.ts';
import { modeOf } from './mode.ts';

export type PlacedSubscription = FoundSubscription & Subscription;

/** What a customer has at Stripe, narrowed to memberships. */
export interface Copy {
  subscriptions: PlacedSubscription[];
  payments: FoundPayment[];
  /** Subscriptions that the owner has said are not memberships. */
  disownedIds: string[];
  olderPriceIds: string[];
  cards: string[];
}

/** A price that is not ours is taken for a membership only if they came with it, or their membership was moved to it. */
function presumedPlan(account: BillingAccount, member: Member, found: FoundSubscription): string | undefined {
  const cameWithIt = account.checkoutId === null || found.startedAt < member.createdAt;
  const isLikely = cameWithIt || account.subscription?.id === found.id;
  return isLikely && found.state !== 'canceled' ? member.ownPlan.plan : undefined;
}

async function askOwnerAbout({ db, stripe }: Dependencies, found: FoundSubscription): Promise<void> {
  const { priceId, productId, listAmount, amount, currency, interval, intervalCount } = found;
  await createOnce(olderPrices.in(db).doc(priceId), {
    name: await nameOfProduct(stripe, productId),
    amount: listAmount || amount,
    currency,
    interval,
    intervalCount,
    plan: 'undecided',
    mode: modeOf(stripe),
  });
}

/** Gives each subscription its plan. Until the owner says what an older price buys, the member keeps the plan that they have. */
export async function placeSubscriptions(
  dependencies: Dependencies,
  { subscriptions: found, payments, cards }: CustomerState,
  holder?: { account: BillingAccount; member: Member },
): Promise<Copy> {
  const { db } = dependencies;
  const olderPriceIds = [...new Set(found.filter(({ plan }) => !plan).map(({ priceId }) => priceId))];
  const known = await readEach(
    db,
    olderPriceIds.map((id) => olderPrices.in(db).doc(id)),
  );

  const subscriptions: PlacedSubscription[] = [];
  const disownedIds: string[] = [];
  for (const one of found) {
    const decided = known.find(({ id }) => id === one.priceId)?.plan;
    const presumed = holder && presumedPlan(holder.account, holder.member, one);
    if (one.plan) subscriptions.push({ ...one, plan: one.plan, basis: 'own' });
    else if (decided === 'none') disownedIds.push(one.id);
    else if (decided && decided !== 'undecided')
      subscriptions.push({ ...one, plan: decided, basis: 'older' });
    else if (presumed) {
      if (!decided) await askOwnerAbout(dependencies, one);
      subscriptions.push({ ...one, plan: presumed, basis: 'undecided' });
    }
  }
  const counted = subscriptions.filter(isInBooks).map(({ id }) => id);
  const ours = payments.filter(({ subscriptionId }) => counted.includes(subscriptionId ?? ''));
  return { subscriptions, payments: ours, disownedIds, olderPriceIds, cards };
}
