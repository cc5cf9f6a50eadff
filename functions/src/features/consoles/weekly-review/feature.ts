import type { Feature } from '#platform/feature.ts';
import { chooseForWeek } from './choose.ts';
import { weeklyChoices } from './collections.ts';
import { readReview } from './read-review.ts';

export const weeklyReview = {
  routes: [readReview, chooseForWeek],
  collections: [weeklyChoices],
} satisfies Feature;
