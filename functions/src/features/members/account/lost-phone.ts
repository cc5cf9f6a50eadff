import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { LOST_PHONE_DAYS } from '#domain/members/account/lost-phone.ts';
import type { Member } from '#domain/members/account/member.ts';
import { paths } from '#domain/site/paths.ts';
import { emailAddress } from '#domain/text/fields.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { formatMoment } from '#domain/time/format.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members, staff } from '#platform/people.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { accountLetter } from './account-letter.ts';
import { ifNoUser } from './auth-user.ts';
import { rereadMember } from './change-access.ts';
import { deadLink, linkToken, readLink, withdrawLinks } from './email-links.ts';
import { askForLink } from './link-by-address.ts';
import { followSecondFactors } from './second-factors.ts';
import { ALSO_ENDED, done, DONE, secureAccount } from './sessions.ts';

/** The lost phone is signed out too. The password is still needed, so this lets nobody in by itself. */
async function removeSecondFactors(dependencies: Dependencies, member: Member, actor: string): Promise<void> {
  await dependencies.auth.updateUser(member.id, { multiFactor: { enrolledFactors: null } });
  const notice = accountLetter(dependencies, member, {
    kind: 'second-factor',
    subject: 'You can sign in without a code',
    paragraphs: [
      'Your account no longer asks for a code, and every device has been signed out. Add your new phone in Settings. If you did not ask for this, reset your password now.',
      ALSO_ENDED,
    ],
    action: { label: 'Sign in', url: dependencies.linkTo(paths.signIn) },
  });
  await secureAccount(dependencies, member.id, {
    action: 'account.second-factors-removed',
    actor,
    alongside: (transaction) => queueLetter(dependencies, transaction, notice),
  });
}

export const endSecondFactorsJob = defineJob({
  name: 'end-second-factors',
  payload: z.object({ memberId: z.string() }),
  async run(dependencies, { memberId: id }) {
    const member = (await members.in(dependencies.db).doc(id).get()).data();
    if (member?.secondFactorsEndAt && member.secondFactorsEndAt <= dependencies.clock.now())
      await removeSecondFactors(dependencies, { ...member, id }, id);
  },
});

export const reportLostPhone = defineRoute({
  endpoint: 'POST /api/account/lost-phone',
  summary: 'Email a link for turning off a second factor. The answer is the same for any address',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({ email: emailAddress }),
  reply: done,
  async handle(dependencies, { body: { email } }) {
    await askForLink(dependencies, { email, purpose: 'lost-phone' });
    return DONE;
  },
});

/** Without the wait, a mailbox alone would give both a new password and a way round the code. */
export const confirmLostPhone = defineRoute({
  endpoint: 'POST /api/account/lost-phone/confirm',
  summary: 'Use an emailed link to start the wait after which no code is asked for',
  access: 'public',
  limit: FORM_LIMIT,
  body: z.object({ token: linkToken }),
  reply: z.object({ endsAt: z.date() }),
  async handle(dependencies, { body }) {
    const { auth, db, clock, linkTo } = dependencies;
    const { userId: id, email } = await readLink(dependencies, body.token, ['lost-phone']);
    const user = await auth.getUser(id).catch(ifNoUser);
    if (user?.email?.toLowerCase() !== email) throw deadLink();
    await followSecondFactors(dependencies, user);
    return db.runTransaction(async (transaction) => {
      const member = await rereadMember(dependencies, transaction, id);
      withdrawLinks(db, transaction, id, ['lost-phone']);
      if (member.secondFactorsEndAt) return { endsAt: member.secondFactorsEndAt };

      const endsAt = after(clock.now(), LOST_PHONE_DAYS * DAY);
      const reference = members.in(db).doc(id);
      transaction.update(reference, { secondFactorsEndAt: endsAt });
      enqueue(dependencies, transaction, endSecondFactorsJob, { memberId: id }, endsAt);
      const warning = accountLetter(dependencies, member, {
        kind: 'second-factor',
        subject: 'Your sign-in code is going to be turned off',
        paragraphs: [
          `Your phone was reported lost, so from ${formatMoment(endsAt, member.timeZone)} your account will not ask for a code.`,
          'If that was not you, or you have found it, sign in with your code before then and nothing will change.',
        ],
        action: { label: 'Sign in with your code', url: linkTo(paths.signIn) },
      });
      queueLetter(dependencies, transaction, warning);
      audit(dependencies, transaction, {
        actor: id,
        action: 'account.phone-reported-lost',
        subject: reference.path,
      });
      return { endsAt };
    });
  },
});

export const removeSecondFactorsRoute = defineRoute({
  endpoint: 'DELETE /api/admin/users/{id}/second-factors',
  summary: 'Turn off the code of a member who has lost their phone, at once, and tell them',
  access: 'admin',
  params: idParams,
  reply: done,
  async handle(dependencies, { caller, params: { id } }) {
    const { auth, db } = dependencies;
    const member = requireFound((await members.in(db).doc(id).get()).data(), 'member');
    if ((await staff.in(db).doc(id).get()).exists && (caller.role !== 'super_admin' || caller.id === id))
      throw new ApiError('forbidden', 'Only the super admin can do this for somebody else on the staff.');
    if (member.secondFactorIds.length > 0 || (await auth.getUser(id)).multiFactor?.enrolledFactors.length)
      await removeSecondFactors(dependencies, { ...member, id }, caller.id);
    return DONE;
  },
});
