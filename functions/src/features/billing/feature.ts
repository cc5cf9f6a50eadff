import type { Feature } from '#platform/feature.ts';
import { enqueue } from '#platform/jobs/job.ts';
import { exempt, personal } from '#platform/personal-data/declare.ts';
import { checkoutRoute, portalRoute } from './checkout.ts';
import { billingAccounts, masteryOffers, payments, paymentsOf } from './collections.ts';
import { closeCustomerJob, updateCustomer } from './customer.ts';
import { claimGuarantee, honourGuaranteeJob } from './guarantee.ts';
import { linkCustomerRoute } from './link-customer.ts';
import { listPayments } from './list-payments.ts';
import { manageSubscription } from './manage-subscription.ts';
import { acceptOffer, makeOffer } from './mastery-offer.ts';
import { readBillingRoute, refreshBillingRoute } from './read-billing.ts';
import { readSetUp } from './read-set-up.ts';
import { reconcileJob } from './reconcile.ts';
import { refund } from './refund.ts';
import { reviewTalliesJob } from './review-tallies.ts';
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
    claimGuarantee,
    acceptOffer,
    receiveStripeEvent,
    readSetUp,
    makeOffer,
    listPayments,
    refund,
    manageSubscription,
    linkCustomerRoute,
  ],
  jobs: [syncJob, reconcileJob, honourGuaranteeJob, closeCustomerJob, reviewTalliesJob],
  collections: [billingAccounts, payments, masteryOffers, webhookOutcomes],
  personalData: [
    personal(billingAccounts, {
      find: (db, { id }) => billingAccounts.in(db).doc(id),
      erase(dependencies, transaction, account) {
        transaction.delete(account.ref);
        enqueue(dependencies, transaction, closeCustomerJob, { customerId: account.data().customerId });
      },
    }),
    personal(payments, {
      find: (db, { id }) => paymentsOf(db, id),
      erase: (_, transaction, payment) =>
        void transaction.set(payment.ref, { ...payment.data(), memberId: null, payer: null }),
    }),
    personal(masteryOffers, { find: (db, { id }) => masteryOffers.in(db).doc(id) }),
    exempt(webhookOutcomes, 'It holds two times.'),
  ],
  onMember: { emailVerified: updateCustomer },
} satisfies Feature;
