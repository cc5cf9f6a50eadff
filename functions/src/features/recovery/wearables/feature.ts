import type { Feature } from '#platform/feature.ts';
import { personal } from '#platform/personal-data/declare.ts';
import { polarAttempts, polarLinks } from './collections.ts';
import { callbackRoute, connectRoute } from './connect.ts';
import { disconnectRoute } from './disconnect.ts';
import { importStep } from './import-step.ts';
import { readStatus, readSyncHistory } from './read-status.ts';
import { importRoute } from './start-import.ts';
import { syncEveryone } from './sync-everyone.ts';
import { syncRoute } from './sync.ts';

export const wearables = {
  part: 'recovery',
  routes: [readStatus, readSyncHistory, connectRoute, callbackRoute, disconnectRoute, syncRoute, importRoute],
  jobs: [syncEveryone, importStep],
  collections: [polarLinks, polarAttempts],
  personalData: [
    personal(polarLinks, {
      find: (db, { id }) => polarLinks.in(db).doc(id),
      show: ({ consentedAt, lastSyncAt, history }) => ({ consentedAt, lastSyncAt, history }),
    }),
    personal(polarAttempts, {
      find: (db, { id }) => polarAttempts.in(db).doc(id),
      show: ({ consentedAt }) => ({ consentedAt }),
    }),
  ],
} satisfies Feature;
