import type { Feature } from '#platform/feature.ts';
import { readOverview } from './read-overview.ts';

export const overview = {
  routes: [readOverview],
  jobs: [],
  collections: [],
} satisfies Feature;
