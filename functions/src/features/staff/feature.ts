import type { Feature } from '#platform/feature.ts';
import { changeStaffPassword } from './change-password.ts';
import { readStaffSession, startStaffSession } from './session.ts';

export const staff = {
  routes: [readStaffSession, startStaffSession, changeStaffPassword],
  jobs: [],
  collections: [],
} satisfies Feature;
