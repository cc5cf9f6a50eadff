import { diarySchema } from '#domain/booking/diary.ts';
import type { Catalogue } from '#domain/content/catalogue.ts';
import { openContent } from '#domain/content/open-content.ts';
import { leadMagnetsSchema } from '#domain/leads/lead-magnet.ts';
import { ACTIVITY_TYPES } from '#domain/practice/activity-types.ts';
import { checkLibrary, shelfSchema, type PracticeLibrary } from '#domain/practice/library.ts';
import { readContentFile } from './read-content.ts';

export function compileCatalogue(options: { samples: boolean }): Catalogue {
  const { site, pricing, read } = openContent(readContentFile, options);
  const shelves = ACTIVITY_TYPES.map((type) => [type, read(`practice/${type}`, shelfSchema)]);
  return {
    site,
    pricing,
    diary: read('booking', diarySchema),
    leadMagnets: read('lead-magnets', leadMagnetsSchema),
    practice: checkLibrary(Object.fromEntries(shelves) as PracticeLibrary),
  };
}
