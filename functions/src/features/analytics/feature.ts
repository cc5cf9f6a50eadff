import type { Feature } from '#platform/feature.ts';
import { exempt } from '#platform/personal-data/declare.ts';
import { collectEvents } from './collect-events.ts';
import { analyticsBatches, analyticsDays } from './collections.ts';
import { readAnalyticsDays } from './read-days.ts';
import { rollUpAnalytics } from './roll-up.ts';

export const analytics = {
  routes: [collectEvents, readAnalyticsDays],
  jobs: [rollUpAnalytics],
  collections: [analyticsBatches, analyticsDays],
  personalData: [
    exempt(analyticsBatches, 'Events carry a random id for the visit, and nothing that leads to a person.'),
    exempt(analyticsDays, 'It holds only totals.'),
  ],
} satisfies Feature;
