import { getCollection, type CollectionEntry } from 'astro:content';

export type OfferEntry = CollectionEntry<'offers'>;

/** A collection keeps no order, so each entry holds its place. */
export async function listOffers(): Promise<OfferEntry[]> {
  return (await getCollection('offers')).sort((a, b) => a.data.place - b.data.place);
}
