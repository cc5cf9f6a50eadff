import type { Feature } from '#platform/feature.ts';
import { enterRoute } from './enter.ts';

export const account = {
  routes: [enterRoute],
  jobs: [],
  collections: [],
} satisfies Feature;
