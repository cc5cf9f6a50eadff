import { isEnding, isLive } from '#domain/members/billing/subscription.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { setRenewal } from '#providers/stripe/changes.ts';
import { rereadMember } from '../account/change-access.ts';
import { noteLeaving, whySchema, type Why } from './leavings.ts';
import { billingView, readBilling } from './read-billing.ts';
import { syncMember } from './sync.ts';

async function cancelOwn(dependencies: Dependencies, id: string, why?: Why): Promise<void> {
  const { db, stripe } = dependencies;
  let account = await syncMember(dependencies, id);
  if (account && isLive(account.subscription) && !account.subscription.cancelsAt) {
    for (const one of [...account.otherSubscriptionIds, account.subscription.id])
      await setRenewal(stripe, one, false);
    await db.runTransaction(async (transaction) =>
      audit(dependencies, transaction, {
        actor: id,
        action: 'billing.subscription-cancelled',
        subject: members.in(db).doc(id).path,
        details: { ends: 'period-end' },
      }),
    );
    account = await syncMember(dependencies, id);
  }
  const subscription = account?.subscription;
  if (!subscription || !isEnding(subscription) || !(why?.reason ?? why?.comment)) return;
  await db.runTransaction(async (transaction) => {
    const member = await rereadMember(dependencies, transaction, id);
    noteLeaving(dependencies, transaction, member, subscription, 'cancelled', why);
  });
}

/** A suspended member is kept from the portal, because it can also charge them. */
export const cancelRoute = defineRoute({
  endpoint: 'POST /api/billing/cancel',
  summary: 'Cancel the subscription, from the end of the time that is paid for',
  access: 'member',
  whileSuspended: true,
  limit: FORM_LIMIT,
  reply: billingView,
  async handle(dependencies, { caller: { id } }) {
    await cancelOwn(dependencies, id);
    return readBilling(dependencies, id);
  },
});

export const leaveRoute = defineRoute({
  endpoint: 'POST /api/billing/leave',
  summary: 'Cancel the subscription in the same way, and perhaps say why',
  access: 'member',
  whileSuspended: true,
  limit: FORM_LIMIT,
  body: whySchema,
  reply: billingView,
  async handle(dependencies, { caller: { id }, body }) {
    await cancelOwn(dependencies, id, body);
    return readBilling(dependencies, id);
  },
});
