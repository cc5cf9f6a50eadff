import * as z from 'zod';
import { currentPlans, isByAgreement } from '#domain/members/billing/plans.ts';
import { audit } from '#platform/audit.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { idParams, readEach } from '#platform/store/records.ts';
import { privateOffers } from './collections.ts';
import { describeOffer } from './make-private-offer.ts';
import { abandonPurchase } from './start-purchase.ts';

const choice = z.object({ id: z.string(), name: z.string() });

export const readStock = defineRoute({
  endpoint: 'GET /api/admin/offers',
  summary: 'The public offers, and what a private one can hold',
  access: 'admin',
  reply: z.object({
    currency: z.string(),
    canPay: z.boolean(),
    offers: z.array(choice.extend({ price: z.string() })),
    plans: z.array(choice.extend({ byAgreement: z.boolean() })),
    courses: z.array(choice),
    engagements: z.array(choice),
    agreements: z.array(choice),
  }),
  handle(dependencies) {
    const { pricing, offers, courses, engagements, agreements } = dependencies.catalogue;
    return {
      currency: pricing.currency,
      canPay: dependencies.stripe.mode !== 'off',
      offers: offers.map((terms) => ({ id: terms.offerId, ...describeOffer(dependencies, { terms }) })),
      plans: currentPlans(pricing)
        .filter(({ price }) => price !== 0)
        .map((plan) => ({ ...plan, byAgreement: isByAgreement(plan) })),
      engagements: engagements.map(({ id, title }) => ({ id, name: title })),
      agreements: agreements.map(({ id, title }) => ({ id, name: title })),
      courses: courses.map(({ id, title }) => ({ id, name: title })),
    };
  },
});

export const listPrivateOffers = defineRoute({
  endpoint: 'GET /api/admin/private-offers',
  summary: 'The private offers that have yet to be taken up, newest first',
  access: 'admin',
  query: pageQuery,
  reply: pageOf(
    choice.extend({
      price: z.string(),
      expireAt: z.date(),
      to: z.object({ name: z.string(), email: z.string() }),
    }),
  ),
  async handle(dependencies, { query }) {
    const { db, clock } = dependencies;
    const page = await readPage(privateOffers.in(db).where('expireAt', '>', clock.now()), 'expireAt', query);
    const people = await readEach(
      db,
      page.items.map(({ id }) => members.in(db).doc(id)),
    );
    const items = page.items.flatMap((offer) => {
      const to = people.find(({ id }) => id === offer.id) ?? ('prospect' in offer && offer.prospect);
      return to ? { ...offer, ...describeOffer(dependencies, offer), to } : [];
    });
    return { ...page, items };
  },
});

export const withdrawPrivateOffer = defineRoute({
  endpoint: 'DELETE /api/admin/private-offers/{id}',
  summary: 'Withdraw a private offer',
  access: 'admin',
  params: idParams,
  reply: done,
  async handle(dependencies, { caller, params }) {
    const reference = privateOffers.in(dependencies.db).doc(params.id);
    const offer = await dependencies.db.runTransaction(async (transaction) => {
      const stored = (await transaction.get(reference)).data();
      if (!stored) return undefined;
      transaction.delete(reference);
      audit(dependencies, transaction, {
        actor: caller.id,
        action: 'billing.offer-withdrawn',
        subject: reference.path,
      });
      return stored;
    });
    if (offer && 'terms' in offer && offer.purchaseId) await abandonPurchase(dependencies, offer.purchaseId);
    return {};
  },
});
