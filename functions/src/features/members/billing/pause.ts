import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { PAUSE_MONTHS, pauseEnd, whyNoPause } from '#domain/members/billing/pause.ts';
import { isLive } from '#domain/members/billing/subscription.ts';
import { spell } from '#domain/place/spelling.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { setPause } from '#providers/stripe/pause.ts';
import { rereadMember } from '../account/change-access.ts';
import { noteLeaving, whySchema } from './leavings.ts';
import { billingView, readBilling } from './read-billing.ts';
import { syncMember } from './sync.ts';

const MONTHS = 'A pause is for 1, 2 or 3 months';
const pauseRequest = whySchema.extend({ months: z.literal(PAUSE_MONTHS, MONTHS) });

export async function pauseOwn(
  dependencies: Dependencies,
  id: string,
  { months, ...why }: z.output<typeof pauseRequest>,
): Promise<void> {
  const { db, stripe } = dependencies;
  const account = await syncMember(dependencies, id);
  const subscription = account?.subscription;
  if (!subscription?.priceId) throw new ApiError('conflict', 'You have no subscription to pause.');
  const { plan, priceId, periodEndsAt: from, pause } = subscription;
  const isRepeat = pause && +pause.until === +pauseEnd(pause.from, months);
  if (!isRepeat) {
    const problem = whyNoPause(subscription);
    if (problem) throw new ApiError('conflict', problem);
    if (account?.otherSubscriptionIds.length)
      throw new ApiError('conflict', 'You have more than one subscription. Please contact us to pause them.');
    await setPause(stripe, subscription.id, { from, until: pauseEnd(from, months), plan, priceId });
  }
  const paused = (await syncMember(dependencies, id))?.subscription;
  if (!paused?.pause) return;
  await db.runTransaction(async (transaction) => {
    const member = await rereadMember(dependencies, transaction, id);
    if (why.reason ?? why.comment) noteLeaving(dependencies, transaction, member, paused, 'paused', why);
    if (isRepeat) return;
    const subject = members.in(db).doc(id).path;
    audit(dependencies, transaction, { actor: id, action: 'billing.paused', subject, details: { months } });
  });
}

export const pauseRoute = defineRoute({
  endpoint: 'PUT /api/billing/pause',
  summary: 'Pause the subscription for some months, from the end of the time that is paid for',
  access: 'member',
  limit: FORM_LIMIT,
  body: pauseRequest,
  reply: billingView,
  async handle(dependencies, { caller: { id }, body }) {
    await pauseOwn(dependencies, id, body);
    return readBilling(dependencies, id);
  },
});

export const resumeRoute = defineRoute({
  endpoint: 'DELETE /api/billing/pause',
  summary: 'End a pause now. One that has begun starts a new period, which is charged',
  access: 'member',
  limit: FORM_LIMIT,
  reply: billingView,
  async handle(dependencies, { caller: { id } }) {
    const { db, clock, stripe } = dependencies;
    const subscription = (await syncMember(dependencies, id))?.subscription;
    if (!isLive(subscription) || subscription.cancelsAt)
      throw new ApiError('conflict', spell`Your subscription is cancelled, so it cannot be resumed here.`);
    const { pause } = subscription;
    if (pause) {
      // Stripe waives the difference for a plan that was changed under the hold, so that waits for the next period.
      const mustWait = pause.priceId !== subscription.priceId && pause.from > clock.now();
      await setPause(stripe, subscription.id, mustWait ? { ...pause, until: pauseEnd(pause.from, 0) } : null);
      await db.runTransaction(async (transaction) => {
        const subject = members.in(db).doc(id).path;
        audit(dependencies, transaction, { actor: id, action: 'billing.pause-ended', subject });
      });
      await syncMember(dependencies, id);
    }
    return readBilling(dependencies, id);
  },
});
