import { randomUUID } from 'node:crypto';
import { initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import { getFirestore } from 'firebase-admin/firestore';
import type { Catalogue } from '#domain/catalogue/catalogue.ts';
import { declared } from '#functions/app.ts';
import type { Clock } from '#platform/clock.ts';
import { parseConfig } from '#platform/config.ts';
import { createDependencies, type Dependencies } from '#platform/dependencies.ts';
import { INTERNET, type Network } from '#providers/web/public-web.ts';
import { compileCatalogue } from '#tooling/content/compile-catalogue.ts';
import { shippedContent } from '#tooling/content/shipped-content.ts';
import { builtRehearsal } from './built-rehearsal.ts';
import { resolveSampleTxt } from './dns.ts';
import { refuseUnindexedQueries } from './indexes/refuse-unindexed.ts';
import type { PolarStandIn } from './polar/stand-in.ts';
import { rerunClosedTransactions } from './rerun-closed-transactions.ts';
import { localBucket } from './services/storage.ts';
import { HOST, PROJECT_ID, urlOf, type Ports } from './stack/ports.ts';
import type { StripeStandIn } from './stripe/stand-in.ts';

interface Options {
  clock: Clock;
  /** Take the place of the local defaults. */
  settings?: Record<string, string | undefined>;
  /** Each project is a separate, empty database in the same emulator. */
  databaseProject?: string;
  stripe?: StripeStandIn;
  polar?: PolarStandIn;
  github?: { url: string };
  /** Without one, no name or address on the web can be found. */
  network?: Network;
  samples?: boolean;
  /** Spares reading the content again. */
  catalogue?: Catalogue;
  firestoreDeadline?: number;
}

/** The product's real dependencies, pointed at a local stack. */
export function connect(
  ports: Ports,
  {
    clock,
    settings,
    databaseProject = PROJECT_ID,
    stripe,
    polar,
    github,
    network = { ...INTERNET, resolve: () => Promise.resolve([]) },
    samples = true,
    catalogue,
    firestoreDeadline,
  }: Options,
): Dependencies {
  process.env.FIRESTORE_EMULATOR_HOST = `${HOST}:${ports.firestore}`;
  process.env.FIREBASE_AUTH_EMULATOR_HOST = `${HOST}:${ports.auth}`;
  refuseUnindexedQueries();
  return createDependencies(
    {
      db: rerunClosedTransactions(getFirestore(initializeApp({ projectId: databaseProject }, randomUUID()))),
      auth: getAuth(initializeApp({ projectId: PROJECT_ID }, randomUUID())),
      bucket: localBucket(ports, databaseProject),
      clock,
      config: parseConfig({
        SITE_URL: urlOf(ports.site),
        SMTP_URL: `smtp://${HOST}:${ports.smtp}`,
        SECOND_FACTORS: 'phone',
        ...settings,
        // Locally, publishing writes to the working tree, and never to the real repository.
        GITHUB_TOKEN: undefined,
        ...stripe?.keys,
        ...polar?.keys,
      }),
      catalogue: catalogue ?? compileCatalogue({ samples }),
      firestoreDeadline,
      resolveTxt: resolveSampleTxt,
      ...declared,
      shipped: shippedContent,
      rehearsal: { program: builtRehearsal, showsSamples: samples },
    },
    { stripe: stripe?.url, polar: polar?.url, github: github?.url, network },
  );
}
