import type { Member } from '#domain/members/account/member.ts';
import { hasAccess } from '#domain/members/billing/membership.ts';
import { findPlan } from '#domain/members/billing/plans.ts';
import { isEnding, isLive, type Subscription } from '#domain/members/billing/subscription.ts';
import { formatSums, type Money } from '#domain/money/money.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Letter } from '#platform/mail/letter.ts';
import { accountLetter } from '../account/account-letter.ts';
import type { BillingAccount } from './collections.ts';

interface Change {
  before: BillingAccount;
  subscription: Subscription | null;
  /** Since the last copy. */
  refunded: Money[];
}

const RECORDS_KEPT = 'Your records stay yours: you can read, export or delete them at any time.';

function isOwing(subscription: Subscription | null): boolean {
  return Boolean(subscription?.owedSince);
}

/** Email follows from a difference between two copies, so a repeated event sends nothing. */
export function lettersAbout(
  dependencies: Dependencies,
  { id, email, timeZone, ownPlan: membership, suspended }: Member,
  { before, subscription, refunded }: Change,
): Letter[] {
  if (!subscription) return [];
  const { clock, catalogue, linkTo } = dependencies;
  const { name } = findPlan(catalogue.pricing, subscription.plan);
  const { pause } = subscription;
  const previous = before.subscription?.id === subscription.id ? before.subscription : null;
  const claimed = before.guaranteeClaim?.subscriptionIds.includes(subscription.id);
  const open = !suspended && hasAccess(membership, clock.now());
  const until = open && membership.accessEndsAt && formatDay(membership.accessEndsAt, timeZone);

  const letter = (kind: string, subject: string, label: string, paragraphs: string[]): Letter =>
    accountLetter(
      dependencies,
      { id, email },
      {
        kind,
        subject,
        paragraphs,
        action: { label, url: linkTo(paths.subscription) },
      },
    );
  return [
    isOwing(subscription) &&
      !isOwing(previous) &&
      letter('payment-failed', 'Your payment did not go through', 'Update your card', [
        `We could not take the payment for ${name}. Often the card has expired or been replaced.`,
        until
          ? `Everything stays open until ${until}. Update your card by then and nothing changes.`
          : 'Update your card to carry on.',
      ]),
    isEnding(subscription) &&
      !isEnding(previous) &&
      !claimed &&
      letter('cancelled', spell`Your subscription is cancelled`, 'See your subscription', [
        until
          ? `${name} stays open until ${until}, and will not renew.`
          : `Your subscription to ${name} ${isLive(subscription) ? spell`is cancelled` : 'has ended'}, and will not renew.`,
        RECORDS_KEPT,
      ]),
    pause !== null &&
      !previous?.pause &&
      !isEnding(subscription) &&
      letter(
        'paused',
        `Your subscription pauses on ${formatDay(pause.from, timeZone)}`,
        'See your subscription',
        [
          `${name} stays open until ${formatDay(pause.from, timeZone)}. From then you are not charged, until it resumes by itself on ${formatDay(pause.until, timeZone)}.`,
          'We will write a week before that. You can resume sooner, or cancel, whenever you like.',
          RECORDS_KEPT,
        ],
      ),
    Boolean(previous?.pause) &&
      !pause &&
      !isEnding(subscription) &&
      !isOwing(subscription) &&
      letter('resumed', 'Your subscription is no longer paused', 'See your subscription', [
        `${name} is open, and your next payment is on ${formatDay(subscription.periodEndsAt, timeZone)}.`,
      ]),
    refunded.length > 0 &&
      letter('refunded', `We have refunded ${formatSums(refunded)}`, 'See your payments', [
        spell`${formatSums(refunded)} is on its way back to the card that you paid with. Banks can take 5 to 10 working days to show it.`,
        ...(claimed ? [spell`Your subscription to ${name} is cancelled. ${RECORDS_KEPT}`] : []),
      ]),
  ].filter((one) => one !== false);
}
