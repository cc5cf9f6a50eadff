import { sessionTypesOf } from '#domain/calendar/one-to-ones/session-types.ts';
import type { Content } from '#domain/catalogue/open-content.ts';
import { offerSchema, readOffer, type Offer, type Stock, type WrittenOffer } from '#domain/members/offers/offer.ts';
import { readMarkdownFolder, type MarkdownFile } from './markdown-folder.ts';
import { readAgreements } from './read-agreements.ts';

/** The featured first, then the dearest. */
export function readOffers(
  content: Content,
  courses: Stock['courses'],
  { samples }: { samples: boolean },
): (MarkdownFile<WrittenOffer> & { offer: Offer })[] {
  const { facts, pricing, read } = content;
  const stock = { pricing, courses, engagements: read('engagements'), agreements: readAgreements(content), sessionTypes: sessionTypesOf({ diary: read('booking'), pricing }) };
  return readMarkdownFolder('offers', offerSchema, facts)
    .filter(({ fields }) => samples || !fields.sample)
    .map((file) => ({ ...file, offer: readOffer(file, stock) }))
    .sort((a, b) => Number(b.fields.featured) - Number(a.fields.featured) || b.offer.price - a.offer.price);
}
