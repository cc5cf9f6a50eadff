import * as z from 'zod';
import { formatMoney } from '#domain/money/money.ts';
import { paths } from '#domain/site/paths.ts';
import { defineRoute } from '#platform/http/route.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import { findStep } from '../engagements/hold.ts';

export const readClosing = defineRoute({
  endpoint: 'GET /api/closings/{id}',
  summary: 'The engagement that a closing step ends, and what is offered next',
  access: 'member',
  params: idParams,
  reply: z.object({
    engagement: z.string(),
    /** Null if there is none, or it is no longer on sale. */
    nextOffer: z
      .object({ name: z.string(), summary: z.string(), price: z.string(), href: z.string() })
      .nullable(),
  }),
  async handle(dependencies, { caller, params }) {
    const found = await findStep(dependencies, caller.id, params.id);
    const isOpen = found?.step.kind === 'closing' && found.step.state !== 'ahead';
    const { title, nextOffer } = requireFound(isOpen ? found : undefined, 'closing review').engagement;
    const offer = dependencies.catalogue.offers.find(({ offerId }) => offerId === nextOffer);
    return {
      engagement: title,
      nextOffer: offer
        ? { ...offer, price: formatMoney(offer.price, offer.currency), href: paths.offer(offer.offerId) }
        : null,
    };
  },
});
