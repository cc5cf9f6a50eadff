import { ApiError } from '#domain/errors.ts';
import { isLive } from '#domain/members/billing/subscription.ts';
import { paths } from '#domain/site/paths.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { changePrice } from '#providers/stripe/changes.ts';
import { keepStripeInStep } from '#providers/stripe/set-up.ts';
import { destination, startCheckout } from '../billing/checkout.ts';
import { syncMember } from '../billing/sync.ts';
import { agreedPlanSchema, isStanding, privateOffers } from './collections.ts';

export const acceptOffer = defineRoute({
  endpoint: 'POST /api/billing/offer',
  summary: 'Take up the agreed price: by checkout, or on the subscription that the member has',
  access: 'member',
  limit: FORM_LIMIT,
  body: agreedPlanSchema
    .pick({ amount: true, interval: true, plan: true })
    .partial({ plan: true })
    .meta({ description: 'The terms that the member saw.' }),
  reply: destination,
  async handle(dependencies, { caller, body }) {
    const { db, clock, stripe, catalogue, linkTo } = dependencies;
    const reference = privateOffers.in(db).doc(caller.id);
    const offer = (await reference.get()).data();
    if (!isStanding(offer, catalogue.pricing, clock.now()) || 'terms' in offer) {
      throw new ApiError('not_found', 'That offer has been used or has expired. Please contact us.');
    }
    if (
      offer.amount !== body.amount ||
      offer.interval !== body.interval ||
      offer.plan !== (body.plan ?? offer.plan)
    ) {
      throw new ApiError('conflict', 'The offer has changed. Reload the page to see it.');
    }
    const price = { ...offer, agreed: true as const };
    const subscription = (await syncMember(dependencies, caller.id))?.subscription;
    if (!isLive(subscription)) return startCheckout(dependencies, caller, price);
    if (subscription.state !== 'active' && subscription.state !== 'trialing') {
      throw new ApiError('conflict', 'Your last payment is still owed. Update your card first.');
    }
    if (subscription.currency !== offer.currency) {
      throw new ApiError(
        'conflict',
        'Your subscription is in another currency, so it cannot be changed to this. Please contact us.',
      );
    }
    await keepStripeInStep(stripe, catalogue.pricing);
    const invoicePage = await changePrice(stripe, subscription, price);
    if (invoicePage) return { url: invoicePage };
    await reference.delete();
    return { url: linkTo(paths.backFromStripe('checkout')) };
  },
});
