import type { Feature } from '#platform/feature.ts';
import { readDashboard } from './read-dashboard.ts';
import { readHome } from './read-home.ts';

export const dashboard = {
  routes: [readHome, readDashboard],
} satisfies Feature;
