import type { Query } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { boughtInWords, shareInWords } from '#domain/members/offers/in-words.ts';
import { chargesOf } from '#domain/members/offers/terms.ts';
import { paths } from '#domain/site/paths.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { pageOf, pageQuery, readPage, type Page } from '#platform/store/paging.ts';
import { idParams, readEach, requireFound } from '#platform/store/records.ts';
import { cancelSubscription } from '#providers/stripe/changes.ts';
import { readSale } from '#providers/stripe/sales.ts';
import { isStanding, privateOffers, purchases, purchaseSchema, type Purchase } from './collections.ts';
import { syncPurchase } from './sync-purchase.ts';

type Paid = Purchase & { paidAt: Date };

/** The latest first, from a query that finds only purchases that have been paid for. */
function readPaid(
  list: Query<Purchase>,
  query: z.output<typeof pageQuery>,
): Promise<Page<Paid & { id: string }>> {
  return readPage(list as Query<Paid>, 'paidAt', query);
}

const purchaseView = purchaseSchema
  .pick({ paid: true, returned: true, running: true, isStopped: true })
  .extend({
    id: z.string(),
    name: z.string(),
    includes: z.array(z.string()),
    currency: z.string(),
    charges: z.object({ count: z.int(), amount: z.int() }),
    paidAt: z.date(),
  });

function view(dependencies: Dependencies, purchase: Paid & { id: string }): z.input<typeof purchaseView> {
  const { terms, payBy } = purchase;
  const { name, currency } = terms;
  const includes = [...boughtInWords(purchase, dependencies.catalogue), ...shareInWords(purchase)];
  return {
    ...purchase,
    name,
    currency,
    includes,
    charges: chargesOf(terms, payBy),
  };
}

export const listOwnPurchases = defineRoute({
  endpoint: 'GET /api/account/purchases',
  summary: 'What the member has bought, newest first, and anything that is offered to them alone',
  access: 'member',
  whileSuspended: true,
  query: pageQuery,
  reply: pageOf(purchaseView.extend({ invoices: purchaseSchema.shape.invoices })).extend({
    offered: z.object({ name: z.string(), href: z.string(), heldUntil: z.date() }).nullable(),
  }),
  async handle(dependencies, { caller, query }) {
    const { db, clock, catalogue } = dependencies;
    const theirs = purchases.in(db).where('memberId', '==', caller.id).where('state', '==', 'paid');
    const [page, agreed] = await Promise.all([
      readPaid(theirs, query),
      privateOffers.in(db).doc(caller.id).get(),
    ]);
    const offer = agreed.data();
    return {
      ...page,
      items: page.items.map((purchase) => ({ ...view(dependencies, purchase), invoices: purchase.invoices })),
      offered:
        isStanding(offer, catalogue.pricing, clock.now()) && 'terms' in offer
          ? { name: offer.terms.name, href: paths.buyPrivate(offer.token), heldUntil: offer.expireAt }
          : null,
    };
  },
});

export const listPurchases = defineRoute({
  endpoint: 'GET /api/admin/purchases',
  summary: 'What has been bought, newest first',
  access: 'admin',
  query: pageQuery.extend({ show: z.enum(['all', 'owing', 'unclaimed']).default('all') }),
  reply: pageOf(
    purchaseView.extend({
      memberId: z.string().nullable(),
      buyer: z.object({ name: z.string(), email: z.string() }),
    }),
  ),
  async handle(dependencies, { query }) {
    const { db } = dependencies;
    const [field, value] = {
      all: ['state', 'paid'],
      owing: ['isOwing', true],
      unclaimed: ['isUnclaimed', true],
    }[query.show] as [string, unknown];
    const page = await readPaid(purchases.in(db).where(field, '==', value), query);
    const ids = new Set(page.items.flatMap(({ memberId }) => memberId ?? []));
    const people = await readEach(
      db,
      [...ids].map((id) => members.in(db).doc(id)),
    );
    const items = page.items.map((purchase) => ({
      ...view(dependencies, purchase),
      memberId: purchase.memberId,
      buyer: people.find(({ id }) => id === purchase.memberId) ?? purchase.buyer,
    }));
    return { ...page, items };
  },
});

export const stopInstalments = defineRoute({
  endpoint: 'DELETE /api/admin/purchases/{id}/instalments',
  summary: 'Take no more instalments. The buyer keeps the share that is paid for',
  access: 'admin',
  params: idParams,
  reply: done,
  async handle(dependencies, { caller, params: { id } }) {
    const { db, stripe } = dependencies;
    const reference = purchases.in(db).doc(id);
    const { checkout, payBy } = requireFound((await reference.get()).data(), 'purchase');
    if (!checkout || payBy === 'once') throw new ApiError('conflict', 'This was paid for at once.');
    const { subscription } = await readSale(stripe, checkout.id);
    if (subscription && subscription.state !== 'canceled') {
      await cancelSubscription(stripe, subscription.id);
      await db.runTransaction(async (transaction) =>
        audit(dependencies, transaction, {
          actor: caller.id,
          action: 'billing.instalments-stopped',
          subject: reference.path,
        }),
      );
      await syncPurchase(dependencies, id);
    }
    return {};
  },
});
