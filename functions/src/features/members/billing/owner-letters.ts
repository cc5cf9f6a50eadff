import type { Dispute, Payment } from '#domain/members/billing/payments.ts';
import { formatMoney } from '#domain/money/money.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Letter } from '#platform/mail/letter.ts';
import { dashboardUrl } from '#providers/stripe/names.ts';

// These name nobody, so they need no erasing. The link says who.

export function ownerLetter(
  { catalogue }: Dependencies,
  parts: Pick<Letter, 'kind' | 'subject' | 'paragraphs' | 'action'>,
): Letter {
  return {
    ...parts,
    to: catalogue.site.email,
    about: null,
    heading: parts.subject,
    reason: 'This is about payments to your site.',
  };
}

export function disputeLetter(
  dependencies: Dependencies,
  { amount, currency, paidAt }: Payment,
  dispute: Dispute,
): Letter {
  const { timeZone } = dependencies.catalogue.site;
  const { id, status, withheld, respondBy } = dispute;
  const payment = `${formatMoney(amount, currency)} paid on ${formatDay(paidAt, timeZone)}`;
  const [subject, text] = {
    open: [
      `A payment of ${formatMoney(amount, currency)} is disputed`,
      `A cardholder has asked their bank about the ${payment}. Answer in Stripe${respondBy ? ` by ${formatDay(respondBy, timeZone)}` : ''}, or the bank will decide for them.`,
    ],
    won: [`The dispute over ${formatMoney(amount, currency)} is won`, `The ${payment} is yours again.`],
    lost: [
      `The dispute over ${formatMoney(amount, currency)} is lost`,
      `The bank has returned ${formatMoney(withheld, currency)} of the ${payment}. It is out of your revenue, and needs no refund.`,
    ],
  }[status] as [string, string];
  return ownerLetter(dependencies, {
    kind: 'dispute',
    subject,
    paragraphs: [
      text,
      'A dispute does not cancel a subscription. You can do that from Payments in the console.',
    ],
    action: {
      label: 'Open the dispute',
      url: dashboardUrl('disputes', id, dependencies.stripe.mode === 'live'),
    },
  });
}

export function payingTwiceLetter(dependencies: Dependencies, memberId: string): Letter {
  return ownerLetter(dependencies, {
    kind: 'paying-twice',
    subject: 'A member has two subscriptions',
    paragraphs: [
      spell`One is on an older price, so neither has been cancelled for you. Their page links to Stripe, where you can end the one that they should not have.`,
    ],
    action: { label: 'Open the member', url: dependencies.linkTo(paths.adminUser(memberId)) },
  });
}
