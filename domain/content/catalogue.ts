import type { Pricing } from '../billing/plans.ts';
import type { Diary } from '../booking/diary.ts';
import type { LeadMagnet } from '../leads/lead-magnet.ts';
import type { PracticeLibrary } from '../practice/library.ts';
import type { Site } from '../site/site.ts';

/** The part of `content/` that the API needs, as plain JSON. */
export interface Catalogue {
  site: Site;
  pricing: Pricing;
  diary: Diary;
  leadMagnets: LeadMagnet[];
  practice: PracticeLibrary;
}
