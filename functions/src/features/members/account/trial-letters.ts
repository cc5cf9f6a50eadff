import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { standingOf } from '#domain/members/access/access.ts';
import type { Member } from '#domain/members/account/member.ts';
import { findPlan, freePlan } from '#domain/members/billing/plans.ts';
import { paths } from '#domain/site/paths.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { formatDay } from '#domain/time/format.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { announce } from '#platform/member-events.ts';
import { members } from '#platform/people.ts';
import { claimRecipient } from '#platform/rate-limits/by-recipient.ts';
import { accountLetter } from './account-letter.ts';
import { issueLink } from './email-links.ts';

const WARNING = 2 * DAY;

/** Sends the welcome, and sets the two letters that mark the end of the trial. */
export function welcome(dependencies: Dependencies, transaction: Transaction, member: Member): void {
  const { catalogue, linkTo } = dependencies;
  const { id: memberId, email, emailVerified, timeZone, membership } = member;
  const { trialEndsAt: endsAt } = membership;
  const { name } = findPlan(catalogue.pricing, membership.plan);
  const letter = accountLetter(
    dependencies,
    { id: memberId, email },
    {
      kind: 'welcome',
      subject: `Welcome to ${catalogue.site.name}`,
      paragraphs: [
        endsAt
          ? `Your free trial of ${name} runs until ${formatDay(endsAt, timeZone)}. There is no card on file, so nothing is charged when it ends.`
          : `You are on ${name}, which is free. There is no card on file, and nothing to cancel.`,
        'Start with today’s practice, which is waiting for you under Today.',
        ...(emailVerified
          ? []
          : ['First, please confirm that this address is yours. If you did not sign up, ignore this email.']),
      ],
      action: emailVerified
        ? { label: 'Open your dashboard', url: linkTo(paths.dashboard) }
        : {
            label: 'Confirm your email',
            url: issueLink(dependencies, transaction, { userId: memberId, email, purpose: 'verify' }),
          },
    },
  );
  queueLetter(dependencies, transaction, letter);
  if (endsAt) scheduleTrialLetters(dependencies, transaction, memberId, endsAt);
}

/** Those that were set for an earlier end find nothing to say. */
export function scheduleTrialLetters(
  dependencies: Dependencies,
  transaction: Transaction,
  memberId: string,
  endsAt: Date,
): void {
  enqueue(dependencies, transaction, trialLetterJob, { memberId, ended: false }, after(endsAt, -WARNING));
  enqueue(dependencies, transaction, trialLetterJob, { memberId, ended: true }, endsAt);
}

export const trialLetterJob = defineJob({
  name: 'trial-letter',
  payload: z.object({ memberId: z.string(), ended: z.boolean() }),
  async run(dependencies, { memberId, ended }) {
    const { db, clock, catalogue, linkTo } = dependencies;
    await db.runTransaction(async (transaction) => {
      const member = (await transaction.get(members.in(db).doc(memberId))).data();
      if (!member) return;
      const { source } = standingOf(member, catalogue.pricing, clock.now());
      // With a free plan, they may have been moved to it already.
      if (source !== 'trial' && !(ended && source === 'free')) return;
      const {
        email,
        timeZone,
        notifications,
        membership: { plan, trialEndsAt },
      } = member;
      if (!trialEndsAt || ended !== trialEndsAt <= clock.now() || !(ended || notifications.email)) return;
      if (trialEndsAt > after(clock.now(), WARNING)) return;

      const kind = ended ? 'trial-ended' : 'trial-ending';
      if (!(await claimRecipient(dependencies, transaction, { email, purpose: kind, window: DAY }))) return;
      const { guaranteeDays } = catalogue.pricing;
      const { name } = findPlan(catalogue.pricing, plan);
      const free = freePlan(catalogue.pricing);
      const over = free
        ? `Your trial is over, and you have not been charged. You are now on ${free.name}, which is free.`
        : `Your trial of ${name} is over, and you have not been charged.`;
      const letter = accountLetter(
        dependencies,
        { id: memberId, email },
        {
          kind,
          subject: ended
            ? 'Your free trial has ended'
            : `Your free trial ends on ${formatDay(trialEndsAt, timeZone)}`,
          paragraphs: [
            ended
              ? `${over} Everything that you recorded is still there to read.`
              : `To keep ${name} without a break, choose a plan now. You pay nothing until the trial is over.`,
            guaranteeDays > 0
              ? `Every plan has a ${guaranteeDays}-day money-back guarantee, and you can cancel at any time.`
              : 'You can cancel at any time.',
          ],
          action: { label: 'Choose a plan', url: linkTo(paths.subscription) },
        },
      );
      queueLetter(dependencies, transaction, letter);
      if (ended) announce(dependencies, transaction, 'membershipChanged', memberId);
    });
  },
});
