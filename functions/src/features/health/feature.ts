import type { Feature } from '#platform/feature.ts';
import { fileErrorReport, listErrorReports } from './error-reports.ts';
import { readHealth } from './read-health.ts';

export const health = {
  routes: [readHealth, fileErrorReport, listErrorReports],
  jobs: [],
  collections: [],
} satisfies Feature;
