import type { Feature } from '#platform/feature.ts';
import { saveCheckInRoute } from './check-in.ts';
import { recoveryDays, recoverySummaries } from './collections.ts';
import { deleteCheckIns } from './forget.ts';

export const recovery = {
  part: 'recovery',
  routes: [saveCheckInRoute, deleteCheckIns],
  collections: [recoveryDays, recoverySummaries],
} satisfies Feature;
