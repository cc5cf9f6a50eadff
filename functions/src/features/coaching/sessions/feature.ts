import type { Feature } from '#platform/feature.ts';
import { recaps, sharedFiles } from './collections.ts';
import { fileRoutes } from './file-routes.ts';
import { clearUpload } from './files.ts';
import { readClientSession, readOwnSession } from './read-session.ts';
import { shareRecapRoute } from './recap.ts';

/** The page of one session. Booking it is the calendar's. */
export const sessions = {
  routes: [readOwnSession, readClientSession, shareRecapRoute, ...fileRoutes],
  jobs: [clearUpload],
  collections: [recaps, sharedFiles],
} satisfies Feature;
