import type { Feature } from '#platform/feature.ts';
import { listUsers } from './list-users.ts';

export const users = {
  routes: [listUsers],
  jobs: [],
  collections: [],
} satisfies Feature;
