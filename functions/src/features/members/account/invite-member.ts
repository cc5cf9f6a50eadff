import type { Transaction } from 'firebase-admin/firestore';
import type { Member } from '#domain/members/account/member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { accountLetter } from './account-letter.ts';
import { issueLink } from './email-links.ts';

/** Emails a member whom staff added the link with which they choose a password. Staff never see it. */
export function inviteMember(
  dependencies: Dependencies,
  transaction: Transaction,
  { id: userId, email, awaitsInvitation, tally }: Member,
): void {
  const { name } = dependencies.catalogue.site;
  const url = issueLink(dependencies, transaction, { userId, email, purpose: 'invite' });
  const letter = accountLetter(
    dependencies,
    { id: userId, email },
    {
      kind: 'member-invitation',
      subject: `Your ${name} account is ready`,
      paragraphs: [
        `We have made you an account at ${name}. Choose a password to open it.`,
        ...(awaitsInvitation && tally.monthlyValue > 0
          ? ['Your subscription carries on as it is, at the same price. You do not need to sign up again.']
          : []),
        'The link works once, within 7 days. After that, the page that it opens can send you a new one.',
      ],
      action: { label: 'Choose your password', url },
    },
  );
  queueLetter(dependencies, transaction, letter);
  if (awaitsInvitation)
    transaction.update(members.in(dependencies.db).doc(userId), { awaitsInvitation: false });
}
