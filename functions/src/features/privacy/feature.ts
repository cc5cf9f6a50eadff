import type { Feature } from '#platform/feature.ts';
import { deleteAccount, eraseJob } from './delete-account.ts';
import { exportData } from './export-data.ts';

export const privacy = {
  routes: [exportData, deleteAccount],
  jobs: [eraseJob],
  collections: [],
} satisfies Feature;
