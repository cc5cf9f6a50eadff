import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { emailAddress } from '#domain/text/fields.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { followMember } from '#platform/personal-data/follow-member.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { accountLetter } from './account-letter.ts';
import { ifNoUser, leaving, withAddressOf } from './auth-user.ts';
import {
  deadLink,
  issueLink,
  linkToken,
  readLink,
  requireLinkAllowance,
  withdrawLinks,
  type EmailLink,
} from './email-links.ts';
import { followSecondFactors } from './second-factors.ts';
import { ALSO_ENDED, done, DONE, secureAccount } from './sessions.ts';

export async function askForProof(
  dependencies: Dependencies,
  link: Pick<EmailLink, 'userId' | 'email' | 'purpose'>,
): Promise<void> {
  const { email, purpose } = link;
  await dependencies.db.runTransaction(async (transaction) => {
    await requireLinkAllowance(dependencies, transaction, link);
    const letter = accountLetter(
      dependencies,
      { id: link.userId, email },
      {
        kind: `${purpose}-email`,
        subject: purpose === 'change' ? 'Confirm your new email address' : 'Confirm your email address',
        paragraphs: [
          'Please confirm that this address is yours. If you did not ask for this, ignore it and nothing will change.',
        ],
        action: { label: 'Confirm your email', url: issueLink(dependencies, transaction, link) },
      },
    );
    queueLetter(dependencies, transaction, letter);
  });
}

export const resendVerification = defineRoute({
  endpoint: 'POST /api/account/verification',
  summary: 'Email a new link for confirming the member’s address',
  access: 'member',
  reply: done,
  async handle(dependencies, { caller: { id, email, emailVerified } }) {
    if (!emailVerified) await askForProof(dependencies, { userId: id, email, purpose: 'verify' });
    return DONE;
  },
});

export const requestEmailChange = defineRoute({
  endpoint: 'POST /api/account/email',
  summary: 'Email a link to a new address. Nothing changes until it is used',
  access: 'member',
  recentSignIn: true,
  limit: { requests: 20, minutes: 10 },
  body: z.object({ email: emailAddress }),
  reply: z.object({ email: z.string() }),
  async handle(dependencies, { caller, body: { email } }) {
    const message = 'That is already your address';
    if (email === caller.email) throw new ApiError('invalid', message, { email: message });
    await askForProof(dependencies, { userId: caller.id, email, purpose: 'change' });
    return { email };
  },
});

export const confirmEmail = defineRoute({
  endpoint: 'POST /api/account/email/confirm',
  summary: 'Use an emailed link to confirm an address, or to move to a new one',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({ token: linkToken }),
  reply: z.object({ email: z.string(), changed: z.boolean() }),
  async handle(dependencies, { body }) {
    const link = await readLink(dependencies, body.token, ['verify', 'change']);
    const user = await dependencies.auth.getUser(link.userId).catch(ifNoUser);
    const [current, changed] = [user?.email, link.purpose === 'change'];
    // A second factor that we had not heard of was added since, and withdraws the link.
    if (changed && user && (await followSecondFactors(dependencies, user))) throw deadLink();
    if (!current || (!changed && current.toLowerCase() !== link.email)) throw deadLink();
    await (changed ? move(dependencies, link, current) : verify(dependencies, link));
    return { email: link.email, changed };
  },
});

async function verify(dependencies: Dependencies, { userId }: EmailLink): Promise<void> {
  const { auth, db } = dependencies;
  const user = await auth.updateUser(userId, { emailVerified: true });
  const reference = members.in(db).doc(userId);
  await db.runTransaction(async (transaction) => {
    const member = (await transaction.get(reference)).data();
    if (member) transaction.set(reference, withAddressOf(dependencies, transaction, member, user));
    withdrawLinks(db, transaction, userId, ['verify']);
    audit(dependencies, transaction, {
      actor: userId,
      action: 'account.email-verified',
      subject: reference.path,
    });
  });
}

async function move(dependencies: Dependencies, { userId, email }: EmailLink, from: string): Promise<void> {
  const before = (await members.in(dependencies.db).doc(userId).get()).data();
  await dependencies.auth.updateUser(userId, { email, emailVerified: true }).catch((error: unknown) => {
    if ((error as { code?: unknown }).code !== 'auth/email-already-exists') throw error;
    throw new ApiError('conflict', 'Another account already uses this address, so yours has not changed.');
  });
  const notice = accountLetter(
    dependencies,
    { id: userId, email: from },
    {
      kind: 'email-changed',
      subject: 'Your email address was changed',
      paragraphs: [
        `Your account now signs in as ${email}. If that was not you, reply to this email at once.`,
        ALSO_ENDED,
      ],
    },
  );
  await secureAccount(dependencies, userId, {
    action: 'account.email-changed',
    alongside: (transaction) => queueLetter(dependencies, transaction, { ...notice, keepsAddress: true }),
  });
  // A job does this too, but the old address is free for somebody else from this moment.
  if (before) await followMember.run(dependencies, leaving(dependencies, userId, before), '');
}
