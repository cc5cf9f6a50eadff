import type { Auth } from 'firebase-admin/auth';
import type { Firestore } from 'firebase-admin/firestore';
import type { Catalogue } from '#domain/catalogue/catalogue.ts';
import { connectFiles, type BucketAccess, type Files } from '#providers/files/files.ts';
import { connectModel } from '#providers/model/connection.ts';
import type { Model } from '#providers/model/model.ts';
import { connectPolar, type PolarConnection } from '#providers/polar/connection.ts';
import { connectRehearsal, type Rehearsal, type Rehearse } from '#providers/rehearsal/rehearse.ts';
import type { ShippedContent } from '#providers/repository/blobs.ts';
import { connectRepository } from '#providers/repository/connection.ts';
import type { Repository } from '#providers/repository/repository.ts';
import { connectStripe, type StripeConnection } from '#providers/stripe/connection.ts';
import { connectPublicWeb, type FetchPublic, type Network } from '#providers/web/public-web.ts';
import type { Attention } from './attention.ts';
import type { BookingCheck } from './before-booking.ts';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import { createMailer, type Mailer } from './mail/mailer.ts';
import type { Inventory } from './personal-data/inventory.ts';
import type { SaleCheck } from './sale-events.ts';

interface Basics {
  db: Firestore;
  auth: Auth;
  clock: Clock;
  config: Config;
  catalogue: Catalogue;
  inventory: Inventory;
  attention: Attention[];
  saleChecks: SaleCheck[];
  bookingChecks: BookingCheck[];
  shipped: () => ShippedContent;
  rehearsal: Rehearsal;
  /** Set only in a deployed project, where the function has an account and an address of its own. */
  projectId?: string;
  /** In place of the real DNS. */
  resolveTxt?: (name: string) => Promise<string[]>;
  /** Without it, files are off. */
  bucket?: BucketAccess;
  /** How long Firestore may be silent before it counts as down, in milliseconds, if not the usual time. */
  firestoreDeadline?: number;
}

/** Everything outside itself that an operation may use. */
export interface Dependencies extends Basics {
  mailer: Mailer;
  files: Files;
  stripe: StripeConnection;
  polar: PolarConnection;
  model: Model | null;
  repository: Repository;
  rehearse: Rehearse;
  fetchPublic: FetchPublic;
  /** Turns a path on the site into a full address. */
  linkTo: (path: string) => string;
}

/** `standIns` are the addresses of local copies of outside services. */
export function createDependencies(
  basics: Basics,
  standIns: { stripe?: string; polar?: string; github?: string; network?: Network } = {},
): Dependencies {
  const { config, catalogue } = basics;
  return {
    ...basics,
    mailer: createMailer(config, catalogue.site),
    files: connectFiles(basics.bucket),
    stripe: connectStripe(config, standIns.stripe),
    polar: connectPolar(config, basics.clock, standIns.polar),
    model: connectModel(config, basics.projectId),
    repository: connectRepository(config, catalogue.site, basics.shipped, standIns.github),
    rehearse: connectRehearsal(basics.rehearsal),
    fetchPublic: connectPublicWeb(standIns.network),
    linkTo: (path) => new URL(path, config.SITE_URL ?? catalogue.site.url).href,
  };
}
