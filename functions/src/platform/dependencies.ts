import type { Auth } from 'firebase-admin/auth';
import type { Firestore } from 'firebase-admin/firestore';
import type { Catalogue } from '#domain/content/catalogue.ts';
import type { Clock } from './clock.ts';
import type { Config } from './config.ts';
import { createMailer, type Mailer } from './mail/mailer.ts';

interface Basics {
  db: Firestore;
  auth: Auth;
  clock: Clock;
  config: Config;
  catalogue: Catalogue;
}

/** Everything outside itself that an operation may use. */
export interface Dependencies extends Basics {
  mailer: Mailer;
  /** Turns a path on the site into a full address. */
  linkTo: (path: string) => string;
}

export function createDependencies(basics: Basics): Dependencies {
  const { config, catalogue } = basics;
  return {
    ...basics,
    mailer: createMailer(config, catalogue.site),
    linkTo: (path) => new URL(path, config.SITE_URL ?? catalogue.site.url).href,
  };
}
