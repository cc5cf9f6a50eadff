import type { Feature } from '#platform/feature.ts';
import { searchRoute } from './search.ts';

export const search = {
  routes: [searchRoute],
} satisfies Feature;
