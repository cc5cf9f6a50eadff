import { sessionTypesOf } from '#domain/calendar/one-to-ones/session-types.ts';
import type { Content } from '#domain/catalogue/open-content.ts';
import { offerSchema, readOffer, type Offer, type Stock, type WrittenOffer } from '#domain/members/offers/offer.ts';
import { readMarkdownFolder, type MarkdownFile } from './markdown-folder.ts';

/** The featured first, then the dearest. */
export function readOffers(
  { facts, pricing, read }: Content,
  courses: Stock['courses'],
  { samples }: { samples: boolean },
): (MarkdownFile<WrittenOffer> & { offer: Offer })[] {
  const stock = { pricing, courses, engagements: read('engagements'), sessionTypes: sessionTypesOf({ diary: read('booking'), pricing }) };
  return readMarkdownFolder('offers', offerSchema, facts)
    .filter(({ fields }) => samples || !fields.sample)
    .map((file) => ({ ...file, offer: readOffer(file, stock) }))
    .sort((a, b) => Number(b.fields.featured) - Number(a.fields.featured) || b.offer.price - a.offer.price);
}
