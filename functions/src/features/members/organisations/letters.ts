import type { Member } from '#domain/members/account/member.ts';
import { COMPANY_NEVER_SEES, COMPANY_SEES } from '#domain/members/organisations/labels.ts';
import { paths } from '#domain/site/paths.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { toVisitor, type Letter } from '#platform/mail/letter.ts';
import { accountLetter } from '../account/account-letter.ts';
import type { Company } from './collections.ts';

/** It is the same whether or not the address has an account, and quotes nothing that a sponsor typed. */
export function invitationLetter(
  { catalogue: { site }, linkTo }: Dependencies,
  company: Company,
  { email, token, expiresAt }: { email: string; token: string; expiresAt: Date },
): Letter {
  const subject = `${company.name} has a seat for you at ${site.name}`;
  return {
    kind: 'seat-invitation',
    ...toVisitor(email),
    subject,
    heading: subject,
    paragraphs: [
      `Your company pays, and you are coached in private. The link is for you alone, and works until ${formatDay(expiresAt, site.timeZone)}. Nothing happens unless you accept.`,
    ],
    facts: [
      { label: 'It will see', value: COMPANY_SEES.join('. ') },
      { label: 'It will never see', value: COMPANY_NEVER_SEES.join('. ') },
    ],
    // In the fragment, the token reaches no server log and no analytics event.
    action: { label: 'See the invitation', url: linkTo(`${paths.seat}#${token}`) },
    reason: `${company.name} gave us this address for this invitation.`,
  };
}

export function seatOpenLetter(dependencies: Dependencies, member: Member, company: Company): Letter {
  return accountLetter(dependencies, member, {
    kind: 'seat-open',
    subject: `Your seat from ${company.name} is open`,
    paragraphs: [
      'Settings shows what the company can see, and lets you leave the seat. Your account is your own, and stays with you when the seat ends.',
      ...(member.ownPlan.source === 'subscription' && member.ownPlan.status !== 'canceled'
        ? ['Your own subscription carries on, unless you cancel it in Settings.']
        : []),
    ],
    action: { label: 'Open your account', url: dependencies.linkTo(paths.dashboard) },
  });
}

export function seatEndedLetter(dependencies: Dependencies, member: Member, company: Company): Letter {
  return accountLetter(dependencies, member, {
    kind: 'seat-ended',
    subject: `Your seat from ${company.name} has ended`,
    paragraphs: [
      'Sessions that it paid for and that are still to come do not go ahead.',
      'You keep your account and everything in it. If this is a work address that you will lose, change it in Settings now.',
    ],
    action: { label: 'Open Settings', url: dependencies.linkTo(paths.settings) },
  });
}

/** `passwordUrl` is for somebody whose account has just been made. */
export function sponsorLetter(
  dependencies: Dependencies,
  holder: { id: string; email: string },
  company: Company,
  passwordUrl?: string,
): Letter {
  return accountLetter(dependencies, holder, {
    kind: 'sponsor-named',
    subject: `You look after the seats of ${company.name}`,
    paragraphs: [
      'As its sponsor you can invite and remove people, see attendance and download the invoices.',
      ...(passwordUrl
        ? [
            'Choose a password first. The link works once, within 7 days. After that, its page can send you a new one.',
          ]
        : []),
    ],
    action: passwordUrl
      ? { label: 'Choose your password', url: passwordUrl }
      : { label: 'Open the company’s page', url: dependencies.linkTo(paths.sponsorOf(company.id)) },
  });
}

export function waitingSponsorLetter(dependencies: Dependencies, email: string, company: Company): Letter {
  const subject = `Confirm your address to look after the seats of ${company.name}`;
  return {
    kind: 'sponsor-waiting',
    ...toVisitor(email),
    subject,
    heading: subject,
    paragraphs: [
      'This address has an account that has not confirmed it. Choose a new password for it, which confirms the address too. The company’s page is then in Settings.',
    ],
    action: { label: 'Choose a new password', url: dependencies.linkTo(paths.resetPassword) },
    reason: `${company.name} named you as its sponsor at ${dependencies.catalogue.site.name}.`,
  };
}
