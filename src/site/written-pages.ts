import { getCollection, type CollectionEntry } from 'astro:content';
import { HAS_WRITTEN_PAGES } from '#business';

/** Astro warns of a collection that is empty, as this one is on most sites. */
export async function listWrittenPages(): Promise<CollectionEntry<'pages'>[]> {
  return HAS_WRITTEN_PAGES ? getCollection('pages') : [];
}
