import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '#tooling/root.ts';
import { HOST, PROJECT_ID } from '../stack/ports.ts';
import type { Service } from '../stack/supervisor.ts';

/** Runs emulators from a folder of their own, so that the CLI neither litters nor uses the machine's login. */
export function firebaseEmulators(
  directory: string,
  only: string,
  ports: Record<string, number>,
  config: object = {},
): Pick<Service, 'command' | 'args' | 'cwd' | 'env'> {
  const listeners = Object.entries(ports).map(([name, port]) => [name, { host: HOST, port }] as const);
  const emulators = { ...Object.fromEntries(listeners), ui: { enabled: false }, singleProjectMode: false };
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, 'firebase.json'), JSON.stringify({ ...config, emulators }));
  return {
    command: process.execPath,
    args: [
      fromRoot('node_modules/firebase-tools/lib/bin/firebase.js'),
      'emulators:start',
      '--only',
      only,
      '--project',
      PROJECT_ID,
    ],
    cwd: directory,
    env: {
      CI: 'true',
      HOME: directory,
      XDG_CONFIG_HOME: directory,
      TMPDIR: directory,
      GOOGLE_APPLICATION_CREDENTIALS: undefined,
    },
  };
}
