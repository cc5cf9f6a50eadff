import { paths } from '#domain/site/paths.ts';
import { plural } from '#domain/text/counts.ts';
import { countOf } from '#platform/attention.ts';
import type { Feature } from '#platform/feature.ts';
import { hashId } from '#platform/hash.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { acceptOffer } from './accept-plan.ts';
import { buyAsMember, buyAsVisitor } from './buy.ts';
import { closeSaleJob, erasePurchase } from './close-sale.ts';
import { privateOffers, purchases } from './collections.ts';
import { chooseFirstPassword, readOutcome } from './come-back.ts';
import { claimAtAddress, followSuspension } from './follow-events.ts';
import { listPrivateOffers, readStock, withdrawPrivateOffer } from './list-private-offers.ts';
import { offerPackage, offerPlan } from './make-private-offer.ts';
import { readQuote } from './quote.ts';
import { listOwnPurchases, listPurchases, stopInstalments } from './read-purchases.ts';
import { refundPurchaseJob } from './refund-purchase.ts';
import { reviewPurchasesJob, syncPurchaseJob } from './sync-purchase.ts';

export const offers = {
  routes: [
    readQuote,
    buyAsVisitor,
    buyAsMember,
    readOutcome,
    chooseFirstPassword,
    listOwnPurchases,
    acceptOffer,
    readStock,
    listPurchases,
    stopInstalments,
    offerPlan,
    offerPackage,
    listPrivateOffers,
    withdrawPrivateOffer,
  ],
  jobs: [syncPurchaseJob, reviewPurchasesJob, refundPurchaseJob, closeSaleJob],
  collections: [purchases, privateOffers],
  personalData: [
    personal(purchases, {
      find: (db, { id }) => purchases.in(db).where('memberId', '==', id),
      atAddress: {
        find: (db, email) => purchases.in(db).where('buyer.email', '==', email).where('memberId', '==', null),
        madeAt: ({ createdAt }) => createdAt,
        move: (_, transaction, purchase, { memberId, to }) =>
          void transaction.set(purchase.ref, {
            ...purchase.data(),
            memberId,
            buyer: { ...purchase.data().buyer, email: to },
          }),
      },
      show: ({ state, terms, payBy, buyer, paid, returned, invoices, createdAt }) => ({
        state,
        terms,
        payBy,
        buyer,
        paid,
        returned,
        invoices,
        createdAt,
      }),
      erase: erasePurchase,
    }),
    personal(privateOffers, {
      find: (db, { id }) => privateOffers.in(db).doc(id),
      atAddress: {
        find: (db, email) => privateOffers.in(db).doc(hashId(email)),
        // One that was made before they proved the address is theirs already, so this one is its next holder's.
        move: () => undefined,
      },
      show: (offer) => ('terms' in offer ? { ...offer, token: undefined } : offer),
    }),
  ],
  onMember: { emailVerified: claimAtAddress, suspensionChanged: followSuspension },
  attention: [
    {
      count: ({ db }) => countOf(purchases.in(db).where('isOwing', '==', true)),
      describe: (count) => `${plural(count, 'buyer is', 'buyers are')} behind with their payments`,
      href: `${paths.adminOffers}?tab=owing`,
    },
    {
      count: ({ db }) => countOf(purchases.in(db).where('isUnclaimed', '==', true)),
      describe: (count) =>
        `${plural(count, 'purchase is', 'purchases are')} waiting for an address to be confirmed`,
      href: `${paths.adminOffers}?tab=unclaimed`,
    },
  ],
} satisfies Feature;
