import type { Feature } from '#platform/feature.ts';
import { practiceDays, practiceSummaries } from './collections.ts';
import { readTodayRoute } from './read-today.ts';
import { saveActivityRoute } from './save-activity.ts';

export const practice = {
  routes: [readTodayRoute, saveActivityRoute],
  jobs: [],
  collections: [practiceDays, practiceSummaries],
} satisfies Feature;
