import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { exempt, personal } from '#platform/personal-data/declare.ts';
import { cancelRoute, leaveRoute } from './cancel.ts';
import { checkoutRoute, portalRoute } from './checkout.ts';
import { closeCustomerJob } from './close-customer.ts';
import { billingAccounts, guaranteeMarks, olderPrices, payments, paymentsOf } from './collections.ts';
import { updateCustomer } from './customer.ts';
import { claimGuarantee, honourGuaranteeJob } from './guarantee.ts';
import { leavings, listLeavings, personalLeavings } from './leavings.ts';
import { linkCustomerRoute } from './link-customer.ts';
import { listStrangers } from './list-strangers.ts';
import { listPayments } from './list-payments.ts';
import { manageSubscription } from './manage-subscription.ts';
import { listOlderPrices, olderPricesInUse, placeOlderPrice } from './older-prices.ts';
import { tendPausesJob } from './pause-jobs.ts';
import { pauseRoute, resumeRoute } from './pause.ts';
import { readBillingRoute, refreshBillingRoute } from './read-billing.ts';
import { readSetUp } from './read-set-up.ts';
import { reconcileJob, settleModesJob } from './reconcile.ts';
import { refund } from './refund.ts';
import { reviewTalliesJob } from './review-tallies.ts';
import { followSuspension } from './suspension.ts';
import { switchTrial } from './switch-trial.ts';
import { syncJob } from './sync.ts';
import { webhookOutcomes } from './webhook-health.ts';
import { receiveStripeEvent } from './webhook.ts';

export const billing = {
  routes: [
    readBillingRoute,
    refreshBillingRoute,
    switchTrial,
    checkoutRoute,
    portalRoute,
    cancelRoute,
    leaveRoute,
    pauseRoute,
    resumeRoute,
    listLeavings,
    claimGuarantee,
    receiveStripeEvent,
    readSetUp,
    listPayments,
    refund,
    manageSubscription,
    linkCustomerRoute,
    listStrangers,
    listOlderPrices,
    placeOlderPrice,
  ],
  jobs: [
    syncJob,
    reconcileJob,
    settleModesJob,
    honourGuaranteeJob,
    closeCustomerJob,
    reviewTalliesJob,
    tendPausesJob,
  ],
  collections: [billingAccounts, payments, olderPrices, guaranteeMarks, webhookOutcomes, leavings],
  personalData: [
    personal(billingAccounts, {
      find: (db, { id }) => billingAccounts.in(db).doc(id),
      erase(dependencies, transaction, account) {
        transaction.delete(account.ref);
        const { customerId, checkoutId, mode } = account.data();
        enqueue(dependencies, transaction, closeCustomerJob, { customerId, checkoutId, mode });
      },
    }),
    personal(payments, {
      find: (db, { id }) => paymentsOf(db, id),
      erase: (_, transaction, payment) =>
        void transaction.set(payment.ref, { ...payment.data(), memberId: null, payer: null }),
    }),
    personalLeavings,
    exempt(olderPrices, 'It holds prices.'),
    exempt(guaranteeMarks, 'It holds hashes that name nobody, kept so that the guarantee is claimed once.'),
    exempt(webhookOutcomes, 'It holds two times.'),
  ],
  onMember: { emailVerified: updateCustomer, suspensionChanged: followSuspension },
  attention: [
    {
      count: ({ db }) => countOf(payments.in(db).where('dispute.status', '==', 'open')),
      describe: (count) => `${plural(count, 'payment is', 'payments are')} disputed`,
      href: `${paths.adminPayments}?show=disputes`,
    },
    {
      count: (dependencies) => countOf(olderPricesInUse(dependencies).where('plan', '==', 'undecided')),
      describe: (count) => `${plural(count, 'older Stripe price needs', 'older Stripe prices need')} a plan`,
      href: paths.adminPayments,
    },
  ],
} satisfies Feature;
