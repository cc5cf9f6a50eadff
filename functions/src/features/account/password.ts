import type { UpdateRequest, UserRecord } from 'firebase-admin/auth';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { LIMITS } from '#domain/limits.ts';
import { paths } from '#domain/site/paths.ts';
import { emailAddress } from '#domain/text/fields.ts';
import { DAY, MINUTE } from '#domain/time/durations.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { staff } from '#platform/people.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { claimRecipient } from '#platform/rate-limits/by-recipient.ts';
import { accountLetter } from './account-letter.ts';
import { ifNoUser } from './auth-user.ts';
import { deadLink, issueLink, linkToken, readLink } from './email-links.ts';
import { done, DONE, secureAccount } from './sessions.ts';

export const passwordField = z
  .string('Password is required')
  .max(LIMITS.name, `Password can be at most ${LIMITS.name} characters`);

export async function setPassword(
  dependencies: Dependencies,
  { id, email }: { id: string; email: string },
  changes: UpdateRequest & { password: string },
): Promise<void> {
  const { auth, db, linkTo } = dependencies;
  const shortest = (await staff.in(db).doc(id).get()).exists ? LIMITS.staffPassword : LIMITS.memberPassword;
  if (changes.password.length < shortest) {
    const message = `Password must be at least ${shortest} characters`;
    throw new ApiError('invalid', message, { password: message });
  }
  // An invited member's first password changes nothing that they need warning of.
  const isFirst = (await auth.getUser(id)).providerData.length === 0;
  await auth.updateUser(id, changes);
  const notice = accountLetter(
    dependencies,
    { id, email },
    {
      kind: 'password-changed',
      subject: 'Your password was changed',
      paragraphs: ['You have been signed out on every device. If that was not you, reset your password now.'],
      action: { label: 'Reset your password', url: linkTo(paths.resetPassword) },
    },
  );
  await secureAccount(dependencies, id, 'account.password-changed', (transaction) => {
    if (!isFirst) queueLetter(dependencies, transaction, notice);
  });
}

/** Sets the password for somebody who has just proved, by an emailed link, that the address is theirs. */
export async function reclaimAccount(
  dependencies: Dependencies,
  user: UserRecord,
  email: string,
  password: string,
): Promise<void> {
  // Whoever made an unverified account may not own the address, so they keep no other way in.
  const others = user.providerData.map(({ providerId }) => providerId).filter((one) => one !== 'password');
  const reclaimed = !user.emailVerified && { emailVerified: true, providersToUnlink: others };
  await setPassword(dependencies, { id: user.uid, email }, { password, ...reclaimed });
}

export const changePassword = defineRoute({
  endpoint: 'PUT /api/account/password',
  summary: 'Set a new password, and sign out everywhere',
  access: 'member',
  recentSignIn: true,
  body: z.object({ password: passwordField }),
  reply: done,
  async handle(dependencies, { caller, body }) {
    await setPassword(dependencies, caller, body);
    return DONE;
  },
});

/** The address is looked up here and not in the request, whose timing would tell whether it is known. */
export const resetLetterJob = defineJob({
  name: 'password-reset-letter',
  payload: z.object({ email: z.string() }),
  async run(dependencies, { email }, jobId) {
    const user = await dependencies.auth.getUserByEmail(email).catch(ifNoUser);
    if (!user || user.disabled) return;
    await dependencies.db.runTransaction(async (transaction) => {
      // Run again, it would replace the link that it has just sent.
      if (!(await claimRecipient(dependencies, transaction, { email, purpose: jobId, window: DAY }))) return;
      const url = issueLink(dependencies, transaction, { userId: user.uid, email, purpose: 'reset' });
      const letter = accountLetter(
        dependencies,
        { id: user.uid, email },
        {
          kind: 'password-reset',
          subject: 'Reset your password',
          paragraphs: [
            'The link works once, within an hour. If you did not ask for it, your password stays as it is.',
          ],
          action: { label: 'Choose a new password', url },
        },
      );
      queueLetter(dependencies, transaction, letter);
    });
  },
});

export const requestPasswordReset = defineRoute({
  endpoint: 'POST /api/account/password/forgotten',
  summary: 'Email a link for choosing a new password. The answer is the same for any address',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({ email: emailAddress }),
  reply: done,
  async handle(dependencies, { body: { email } }) {
    await dependencies.db.runTransaction(async (transaction) => {
      if (await claimRecipient(dependencies, transaction, { email, purpose: 'reset', window: 10 * MINUTE })) {
        enqueue(dependencies, transaction, resetLetterJob, { email });
      }
    });
    return DONE;
  },
});

export const resetPassword = defineRoute({
  endpoint: 'POST /api/account/password/reset',
  summary: 'Use an emailed link to choose a new password',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({ token: linkToken, password: passwordField }),
  reply: done,
  async handle(dependencies, { body }) {
    const { userId: id, email } = await readLink(dependencies, body.token, ['reset', 'invite']);
    const user = await dependencies.auth.getUser(id).catch(ifNoUser);
    if (user?.email?.toLowerCase() !== email) throw deadLink();
    await reclaimAccount(dependencies, user, email, body.password);
    return DONE;
  },
});
