import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { openGuarantee } from '#domain/members/billing/payments.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute } from '#platform/http/route.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { cancelSubscription, refundPayment } from '#providers/stripe/changes.ts';
import { billingAccounts, paymentsOf, readPlanPayments } from './collections.ts';
import { hasClaimed, rememberClaim } from './guarantee-marks.ts';
import { isLeftFromTesting, modeSchema } from './mode.ts';
import { billingView, readBilling } from './read-billing.ts';
import { syncMember } from './sync.ts';

/** It carries Stripe's ids, so the money goes back even if the member has since deleted their account. */
export const honourGuaranteeJob = defineJob({
  name: 'honour-guarantee',
  untilDone: true,
  payload: z.object({
    memberId: z.string(),
    subscriptionIds: z.array(z.string()),
    paymentIds: z.array(z.string()),
    mode: modeSchema.optional(),
  }),
  async run(dependencies, { memberId, subscriptionIds, paymentIds, mode = 'unknown' }) {
    const { db, stripe } = dependencies;
    if (isLeftFromTesting(stripe, mode)) return;
    for (const id of subscriptionIds) await cancelSubscription(stripe, id);
    // A renewal can fall between the claim and the cancellation.
    await syncMember(dependencies, memberId);
    const covered = (await paymentsOf(db, memberId).get()).docs.filter((payment) =>
      subscriptionIds.includes(payment.data().subscriptionId ?? ''),
    );
    for (const id of new Set([...paymentIds, ...covered.map((payment) => payment.id)]))
      await refundPayment(stripe, id);
    if (await syncMember(dependencies, memberId)) {
      await billingAccounts.in(db).doc(memberId).update({ 'guaranteeClaim.settled': true });
    }
  },
});

export const claimGuarantee = defineRoute({
  endpoint: 'POST /api/billing/guarantee',
  summary: 'Claim the money-back guarantee, which refunds and cancels',
  access: 'member',
  whileSuspended: true,
  reply: billingView,
  async handle(dependencies, { caller: { id: memberId } }) {
    const { db, clock, catalogue } = dependencies;
    const { guaranteeDays } = catalogue.pricing;
    const reference = billingAccounts.in(db).doc(memberId);
    await db.runTransaction(async (transaction) => {
      const account = (await transaction.get(reference)).data();
      const paid = (await readPlanPayments(db, transaction, memberId)).map((one) => ({
        ...one.data(),
        id: one.id,
      }));
      if (account?.guaranteeClaim?.settled === false) return;
      if (account?.guaranteeClaim) throw new ApiError('conflict', 'You have already claimed the guarantee.');
      if (account && (await hasClaimed(dependencies, transaction, account))) {
        throw new ApiError(
          'conflict',
          'The guarantee has been claimed before with this card or address. If that was not you, please contact us.',
        );
      }
      const guarantee = openGuarantee(paid, guaranteeDays, clock.now());
      if (account?.subscription?.basis !== 'own' || !guarantee) {
        throw new ApiError(
          'conflict',
          `The guarantee can be claimed in the ${guaranteeDays} days after your first payment.`,
        );
      }

      const subscriptionIds = [
        ...new Set([account.subscription.id, ...paid.flatMap((one) => one.subscriptionId ?? [])]),
      ];
      transaction.set(reference, {
        ...account,
        guaranteeClaim: { at: clock.now(), subscriptionIds, settled: false },
      });
      rememberClaim(dependencies, transaction, account.marks);
      enqueue(dependencies, transaction, honourGuaranteeJob, {
        memberId,
        subscriptionIds,
        paymentIds: paid.map(({ id }) => id),
        mode: account.mode,
      });
      audit(dependencies, transaction, {
        actor: memberId,
        action: 'billing.guarantee-claimed',
        subject: reference.path,
        details: { amount: guarantee.amount, currency: guarantee.currency },
      });
    });
    return readBilling(dependencies, memberId);
  },
});
