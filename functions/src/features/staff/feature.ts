import type { Feature } from '#platform/feature.ts';
import { readStaffSession, startStaffSession } from './session.ts';

export const staff = {
  routes: [readStaffSession, startStaffSession],
  jobs: [],
  collections: [],
} satisfies Feature;
