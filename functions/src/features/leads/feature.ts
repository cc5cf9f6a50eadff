import type { Feature } from '#platform/feature.ts';
import { captureLeadRoute } from './capture-lead.ts';
import { leadEvents, leadRecords } from './collections.ts';
import { listLeads } from './list-leads.ts';

export const leads = {
  routes: [captureLeadRoute, listLeads],
  jobs: [],
  collections: [leadRecords, leadEvents],
} satisfies Feature;
