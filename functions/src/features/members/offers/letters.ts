import type { Transaction } from 'firebase-admin/firestore';
import type { Member } from '#domain/members/account/member.ts';
import {
  boughtInWords,
  firstStep,
  instalmentsInWords,
  shareInWords,
} from '#domain/members/offers/in-words.ts';
import { chargesOf } from '#domain/members/offers/terms.ts';
import { formatMoney } from '#domain/money/money.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { toMember, toVisitor, type Letter } from '#platform/mail/letter.ts';
import { issueLink } from '../account/email-links.ts';
import { ownerLetter } from '../billing/owner-letters.ts';
import type { Purchase } from './collections.ts';

interface Change {
  before: Purchase;
  purchase: Purchase;
  member: Member | undefined;
  /** It had been waiting for its buyer. */
  isFound: boolean;
  /** Since the last copy. */
  refunded: number;
}

type Parts = Pick<Letter, 'kind' | 'subject' | 'paragraphs' | 'action' | 'facts'>;

function thanks(dependencies: Dependencies, transaction: Transaction, { purchase, member }: Change): Parts {
  const { terms, payBy, madeAccount } = purchase;
  const charges = chargesOf(terms, payBy);
  const step = firstStep(terms.gives);
  const { linkTo } = dependencies;
  const [text, label, url] = !member
    ? [
        'This address has an account that has not confirmed it, so your purchase is waiting. Use the link in the email that asked you to confirm it, or choose a new password below, and it is yours.',
        'Confirm your address',
        linkTo(paths.resetPassword),
      ]
    : madeAccount
      ? [
          'We have made you an account. If you have not chosen a password yet, the link below lets you, once, within 7 days.',
          'Choose your password',
          issueLink(dependencies, transaction, { userId: member.id, email: member.email, purpose: 'invite' }),
        ]
      : ['It is in your account, ready to use.', step.label, linkTo(step.href)];
  const price =
    charges.count > 1
      ? instalmentsInWords(charges, terms.currency)
      : formatMoney(charges.amount, terms.currency);
  return {
    kind: 'purchase',
    subject: `Thank you for buying ${terms.name}`,
    paragraphs: [text],
    facts: [
      ...boughtInWords(purchase, dependencies.catalogue).map((value) => ({ label: 'Includes', value })),
      { label: 'Price', value: price },
    ],
    action: { label, url },
  };
}

/** Email follows from a difference between two copies, so a repeated event sends nothing. */
export function lettersAbout(dependencies: Dependencies, transaction: Transaction, change: Change): Letter[] {
  const { catalogue, linkTo } = dependencies;
  const { before, purchase, member, isFound, refunded } = change;
  const { terms, buyer, running, invoices, paid, returned, refundedBecause } = purchase;
  if (purchase.state !== 'paid') return [];
  const money = (amount: number): string => formatMoney(amount, terms.currency);
  const isNew = before.state !== 'paid';
  const action = { label: 'See your purchases', url: linkTo(paths.subscription) };
  const owed = invoices.find(({ isPaid }) => !isPaid);

  const toBuyer: (Parts | false)[] = [
    (isNew || (isFound && purchase.madeAccount)) && thanks(dependencies, transaction, change),
    Boolean(running?.owedSince) &&
      !before.running?.owedSince && {
        kind: 'instalment-failed',
        subject: `A payment for ${terms.name} did not go through`,
        paragraphs: [
          `We could not take ${money(owed?.amount ?? 0)}. Often the card has expired or been replaced.`,
          `Pay by ${formatDay(after(running?.owedSince ?? purchase.createdAt, catalogue.pricing.graceDays * DAY), buyer.timeZone)} and nothing changes. After that, you have the share that is paid for until it is settled.`,
        ],
        action: owed?.url ? { label: 'Pay now', url: owed.url } : action,
      },
    Boolean(before.running) &&
      !running &&
      returned < paid && {
        kind: 'instalments-ended',
        subject: purchase.isStopped
          ? `Your payments for ${terms.name} have stopped`
          : `${terms.name} is paid in full`,
        paragraphs: [
          `You have paid ${money(paid)}, and nothing more will be taken.${purchase.isStopped ? ' You keep the share that is paid for.' : ' Thank you.'}`,
        ],
        action,
      },
    paid === 0 &&
      purchase.isStopped &&
      !before.isStopped && {
        kind: 'refunded',
        subject: `Your order for ${terms.name} has been withdrawn`,
        paragraphs: [refundedBecause, 'You paid nothing for it, so there is nothing to refund.'],
        action,
      },
    refunded > 0 && {
      kind: 'refunded',
      subject: `We have refunded ${money(refunded)}`,
      paragraphs: [
        ...(refundedBecause ? [refundedBecause] : []),
        spell`${money(refunded)} for ${terms.name} is on its way back to the card that you paid with. Banks can take 5 to 10 working days to show it.`,
        ...shareInWords(purchase).map((share) => `${share}.`),
      ],
      action,
    },
  ];
  const reason = `This is about something bought from ${catalogue.site.name} with this address. Reply if you need help.`;
  const recipient = member ? toMember(member) : toVisitor(buyer.email);
  const sold = {
    kind: 'sale',
    subject: `${terms.name} has been bought`,
    paragraphs: [paid > 0 ? `${money(paid)} has been paid.` : 'A code made it free.'],
    action: { label: 'See who bought it', url: linkTo(paths.adminOffers) },
  };
  return [
    ...toBuyer.flatMap((parts) => (parts ? { ...parts, ...recipient, heading: parts.subject, reason } : [])),
    ...(isNew ? [ownerLetter(dependencies, sold)] : []),
  ];
}
