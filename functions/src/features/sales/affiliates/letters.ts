import { formatMoney, type Money } from '#domain/money/money.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { accountLetter } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { toVisitor, type Letter } from '#platform/mail/letter.ts';
import { enteredOnSite } from '../leads/letters.ts';
import type { Partner } from './collections.ts';

function toPartner(
  dependencies: Dependencies,
  id: string,
  { email }: Partner,
  parts: Pick<Letter, 'kind' | 'subject' | 'paragraphs'>,
): Letter {
  const action = { label: 'Open your partner page', url: dependencies.linkTo(paths.partner) };
  return accountLetter(dependencies, { id, email }, { ...parts, action });
}

/** Like the form's own reply, it quotes nothing that was typed, since the address may be a stranger's. */
function toApplicant(
  { catalogue }: Dependencies,
  email: string,
  parts: Pick<Letter, 'kind' | 'subject' | 'paragraphs' | 'action'>,
): Letter {
  return { ...toVisitor(email), ...parts, heading: parts.subject, reason: enteredOnSite(catalogue.site) };
}

export function approvedLetter(dependencies: Dependencies, id: string, partner: Partner): Letter {
  const { percent, months, tag } = partner;
  const lasting = months > 0 ? `in their first ${plural(months, 'month')}` : 'for as long as they pay';
  return toPartner(dependencies, id, partner, {
    kind: 'partner-approved',
    subject: 'Your affiliate application is approved',
    paragraphs: [
      `You earn ${percent}% of what the people whom you introduce pay us, ${lasting}.`,
      `This is your link: ${dependencies.linkTo(paths.partnerLink(tag))}`,
      'Your partner page shows your sign-ups and earnings. If you had no account with us, another email lets you choose a password.',
    ],
  });
}

export function waitingLetter(dependencies: Dependencies, email: string): Letter {
  return toApplicant(dependencies, email, {
    kind: 'partner-waiting',
    subject: 'Your affiliate application is approved: confirm your address',
    paragraphs: [
      'There is an account with this address, which has not confirmed it. Sign in and confirm it under Settings, and we will send your link.',
      'If you do not know the password, reset it from the sign-in page, which confirms the address too.',
    ],
    action: { label: 'Sign in', url: dependencies.linkTo(paths.signIn) },
  });
}

export function declinedLetter(dependencies: Dependencies, email: string): Letter {
  return toApplicant(dependencies, email, {
    kind: 'partner-declined',
    subject: 'About your affiliate application',
    paragraphs: [
      spell`Thank you for applying to our affiliate programme. We have read your application, and will not be taking it further.`,
      'You are welcome to apply again if things change.',
    ],
  });
}

export function rateLetter(dependencies: Dependencies, id: string, partner: Partner): Letter {
  return toPartner(dependencies, id, partner, {
    kind: 'partner-rate',
    subject: `Your commission is now ${partner.percent}%`,
    paragraphs: ['It applies to payments from now on. What you have already earned stays as it is.'],
  });
}

export function endedLetter(dependencies: Dependencies, id: string, partner: Partner): Letter {
  return toPartner(dependencies, id, partner, {
    kind: 'partner-ended',
    subject: 'Our partnership has ended',
    paragraphs: [
      'Your link no longer counts, and payments from now on earn no commission. We will still pay what you have earned.',
    ],
  });
}

export function paidLetter(dependencies: Dependencies, id: string, partner: Partner, payout: Money): Letter {
  return toPartner(dependencies, id, partner, {
    kind: 'partner-paid',
    subject: `We have paid you ${formatMoney(payout.amount, payout.currency)}`,
    paragraphs: ['This is your commission. Reply to this email if it has not reached you in a few days.'],
  });
}
