import * as z from 'zod';
import { findPlan } from '#domain/members/billing/plans.ts';
import { isEnding } from '#domain/members/billing/subscription.ts';
import { formatMoney } from '#domain/money/money.ts';
import { paths } from '#domain/site/paths.ts';
import { after, DAY, MINUTE } from '#domain/time/durations.ts';
import { formatDay } from '#domain/time/format.ts';
import { hashId } from '#platform/hash.ts';
import { defineJob, enqueueOnce } from '#platform/jobs/job.ts';
import { queueLetterOnce } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { accountLetter } from '../account/account-letter.ts';
import { billingAccounts } from './collections.ts';
import { syncJob } from './sync.ts';

const NOTICE = 7 * DAY;

/** Warns those whose pause ends within a week, and asks for a copy of those whose has, which lifts the hold. */
export const tendPausesJob = defineJob({
  name: 'tend-pauses',
  every: 15 * MINUTE,
  payload: z.object({}),
  async run(dependencies) {
    const { db, clock, catalogue, linkTo } = dependencies;
    const now = clock.now();
    const ending = billingAccounts.in(db).where('subscription.pause.until', '<=', after(now, NOTICE));
    for (const found of (await ending.get()).docs) {
      const { subscription } = found.data();
      const member = (await members.in(db).doc(found.id).get()).data();
      if (!subscription?.pause || !member || member.suspended || isEnding(subscription)) continue;
      const { until } = subscription.pause;
      const key = hashId('pause', subscription.id, until.getTime());
      if (until <= now) {
        await enqueueOnce(dependencies, syncJob, { memberId: found.id }, `${key}-over`);
        continue;
      }
      const day = formatDay(until, member.timeZone);
      const letter = accountLetter(
        dependencies,
        { id: found.id, email: member.email },
        {
          kind: 'pause-ending',
          subject: `Your pause ends on ${day}`,
          paragraphs: [
            `${findPlan(catalogue.pricing, subscription.plan).name} opens again on ${day}, and we will charge ${formatMoney(subscription.amount, subscription.currency)} to your card that day.`,
            'If you would rather not carry on, cancel before then and nothing is charged.',
          ],
          action: { label: 'See your subscription', url: linkTo(paths.subscription) },
        },
      );
      await queueLetterOnce(dependencies, letter, key);
    }
  },
});
