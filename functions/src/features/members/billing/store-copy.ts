import type { Transaction } from 'firebase-admin/firestore';
import type { Member } from '#domain/members/account/member.ts';
import {
  isLive,
  membershipWith,
  sortOut,
  subscriptionSchema,
  type Subscription,
} from '#domain/members/billing/subscription.ts';
import { sumByCurrency, type Money } from '#domain/money/money.ts';
import { announceBooks } from '#platform/books-events.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { changeAccess } from '../account/change-access.ts';
import { enterPayment } from './books.ts';
import { privateOffers, type PrivateOffer } from '../offers/collections.ts';
import { billingAccounts, readPlanPayments, type BillingAccount } from './collections.ts';
import { marksOf, rememberClaim } from './guarantee-marks.ts';
import { followLeavings } from './leavings.ts';
import { lettersAbout } from './letters.ts';
import { modeOf } from './mode.ts';
import { payingTwiceLetter } from './owner-letters.ts';
import type { Copy } from './place-subscriptions.ts';

/** Gives the member as they then are. */
function follow(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Member,
  subscription: Subscription | null,
): Member {
  const { clock, catalogue } = dependencies;
  const ownPlan = membershipWith(member.ownPlan, subscription, catalogue.pricing, clock.now());
  return changeAccess(dependencies, transaction, member, { ownPlan, subscription }, 'system');
}

/** Gives what has been refunded since the last copy. */
async function storePayments(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Member,
  copy: Copy,
): Promise<Money[]> {
  const known = await readPlanPayments(dependencies.db, transaction, member.id);
  const payer = { name: member.name, email: member.email };
  const refunds: Money[] = [];
  const changed: string[] = [];
  for (const { id, ...payment } of copy.payments) {
    const stored = known.find((candidate) => candidate.id === id)?.data();
    const isHistory =
      !stored && copy.subscriptions.some((one) => one.id === payment.subscriptionId && one.basis !== 'own');
    const amount = payment.refunded - (stored?.refunded ?? 0);
    if (!isHistory && amount > 0) refunds.push({ amount, currency: payment.currency });
    const isNews = enterPayment(dependencies, transaction, id, stored, {
      ...payment,
      sale: null,
      plan: stored?.plan ?? copy.subscriptions.find((one) => one.id === payment.subscriptionId)?.plan ?? null,
      coachId: stored ? stored.coachId : member.coachId,
      memberId: member.id,
      payer,
      mode: modeOf(dependencies.stripe),
    });
    if (isNews) changed.push(id);
  }
  const disowned = known.filter((payment) => copy.disownedIds.includes(payment.data().subscriptionId ?? ''));
  for (const { ref } of disowned) transaction.delete(ref);
  changed.push(...disowned.map(({ id }) => id));
  if (changed.length > 0) announceBooks(dependencies, transaction, member.id, changed);
  return sumByCurrency(refunds, dependencies.catalogue.pricing.currency).filter(({ amount }) => amount > 0);
}

function tookUpOffer(
  offer: PrivateOffer | undefined,
  before: Subscription | null,
  now: Subscription | null,
): boolean {
  if (!offer || !('plan' in offer) || !isLive(now) || now.plan !== offer.plan || now.basis !== 'own')
    return false;
  return now.id !== before?.id || before.plan !== now.plan || (before.priceId ?? now.priceId) !== now.priceId;
}

export async function storeCopy(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Member,
  before: BillingAccount,
  copy: Copy,
): Promise<BillingAccount> {
  const { db, stripe } = dependencies;
  const offer = await transaction.get(privateOffers.in(db).doc(member.id));
  const refunded = await storePayments(dependencies, transaction, member, copy);
  const { current, others } = sortOut(copy.subscriptions);
  const subscription =
    current &&
    subscriptionSchema.parse({ ...current, onHold: current.onHold && (!current.pause || member.suspended) });
  const feedback = current?.feedback;
  const account = {
    ...before,
    mode: modeOf(stripe),
    subscription,
    otherSubscriptionIds: others.map(({ id }) => id),
    olderPriceIds: copy.olderPriceIds,
    marks: marksOf(member, copy.cards),
    feedbackMark: feedback ? hashId(current.id, feedback.reason ?? '', feedback.comment) : null,
    revision: before.revision + 1,
  };
  transaction.set(billingAccounts.in(db).doc(member.id), account);
  if (account.guaranteeClaim) rememberClaim(dependencies, transaction, account.marks);
  if (tookUpOffer(offer.data(), before.subscription, subscription)) transaction.delete(offer.ref);
  if (others.length > before.otherSubscriptionIds.length)
    queueLetter(dependencies, transaction, payingTwiceLetter(dependencies, member.id));

  const followed = follow(dependencies, transaction, member, subscription);
  // What is first found of a subscription from before the member joined is history, and no news to them.
  const isHistory =
    before.revision === 0
      ? !before.checkoutId
      : subscription?.basis !== 'own' && subscription?.id !== before.subscription?.id;
  if (isHistory || !subscription) return account;
  followLeavings(dependencies, transaction, member, {
    previous: before.subscription?.id === subscription.id ? before.subscription : null,
    subscription,
    said: (account.feedbackMark !== before.feedbackMark && feedback) || undefined,
  });
  if (member.awaitsInvitation && !member.emailVerified) return account;
  for (const letter of lettersAbout(dependencies, followed, { before, subscription, refunded }))
    queueLetter(dependencies, transaction, letter);
  return account;
}

/** The customer is gone from Stripe, so the member's next checkout makes a new one. Money that was real stays in the books. */
export async function unlink(
  dependencies: Dependencies,
  transaction: Transaction,
  member: Member,
  { subscription }: BillingAccount,
  why: 'deleted' | 'only-a-test',
): Promise<void> {
  const { db } = dependencies;
  const pretended = why === 'only-a-test' ? await readPlanPayments(db, transaction, member.id) : [];
  for (const payment of pretended) if (payment.data().mode !== 'live') transaction.delete(payment.ref);
  announceBooks(
    dependencies,
    transaction,
    member.id,
    pretended.map(({ id }) => id),
  );
  transaction.delete(billingAccounts.in(db).doc(member.id));
  follow(
    dependencies,
    transaction,
    member,
    why === 'deleted' && subscription ? { ...subscription, state: 'canceled' } : null,
  );
}
