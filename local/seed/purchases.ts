import { randomUUID } from 'node:crypto';
import type { Offer } from '#domain/members/offers/offer.ts';
import type { Terms } from '#domain/members/offers/terms.ts';
import { paths } from '#domain/site/paths.ts';
import { offerTerms } from '#functions/features/members/offers/make-private-offer.ts';
import { startPurchase } from '#functions/features/members/offers/start-purchase.ts';
import { syncPurchase } from '#functions/features/members/offers/sync-purchase.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { paySale } from '../stripe/sales.ts';
import type { StripeStandIn } from '../stripe/stand-in.ts';
import { find } from '../stripe/state.ts';
import { daysAgo } from './days-ago.ts';

const SECONDS_A_DAY = 24 * 60 * 60;

const person = (job: string): { name: string; email: string } => ({
  name: `Sample ${job}`,
  email: `sample-${job.toLowerCase()}@example.com`,
});

const BUYERS: { job: string; ago: number; wants: (offer: Offer) => boolean }[] = [
  { job: 'Director', ago: 40, wants: ({ gives }) => gives.sessions > 0 && !gives.plan },
  { job: 'Founder', ago: 17, wants: ({ gives }) => gives.plan !== null },
  { job: 'Actuary', ago: 4, wants: ({ gives }) => gives.course !== null && gives.sessions === 0 },
];

/** A package that is being paid in instalments, a bundle, a course, and a private offer that is waiting. */
export async function seedPurchases(
  dependencies: Dependencies,
  stripe: StripeStandIn,
  ownerId: string,
): Promise<void> {
  const { offers, site } = dependencies.catalogue;
  for (const { job, ago, wants } of BUYERS) {
    const terms = offers.find(wants);
    if (!terms) continue;
    const { id, url } = await startPurchase(dependencies, {
      token: randomUUID(),
      buyer: { ...person(job), timeZone: site.timeZone },
      terms,
      payBy: terms.instalments && !terms.gives.plan ? 'instalments' : 'once',
      backTo: paths.offers,
    });
    paySale(
      stripe,
      find(stripe.state.sales, url.split('/').at(-1)),
      'good',
      stripe.now() - ago * SECONDS_A_DAY,
    );
    await syncPurchase(daysAgo(dependencies, ago), id);
  }

  const usual = offers.find(({ gives }) => gives.sessions > 0);
  if (!usual) return;
  const terms: Terms = {
    offerId: 'private',
    name: 'A year together (sample)',
    currency: usual.currency,
    price: usual.price * 2,
    instalments: null,
    gives: { ...usual.gives, sessions: usual.gives.sessions * 2, validMonths: 12 },
  };
  await offerTerms(dependencies, ownerId, person('Chair'), terms);
}
