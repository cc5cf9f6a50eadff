import { existsSync, globSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { runTool } from '../run-tool.ts';
import { SetupError } from '../setup-error.ts';
import { findOnPath } from './find-on-path.ts';

interface Jar {
  path: string;
  /** The oldest Java that runs it. */
  java: number;
}

function fromSetting(): Jar | undefined {
  const path = process.env.FIRESTORE_EMULATOR_JAR;
  if (path && !existsSync(path))
    throw new SetupError(`FIRESTORE_EMULATOR_JAR names ${path}, which does not exist.`);
  return path ? { path, java: 17 } : undefined;
}

function fromCloudCli(): Jar | undefined {
  const gcloud = findOnPath('gcloud');
  const path =
    gcloud &&
    join(realpathSync(gcloud), '../../platform/cloud-firestore-emulator/cloud-firestore-emulator.jar');
  return path && existsSync(path) ? { path, java: 17 } : undefined;
}

function fromFirebaseCache(): Jar | undefined {
  const cache = process.env.FIREBASE_EMULATORS_PATH ?? join(homedir(), '.cache/firebase/emulators');
  const path = globSync(join(cache, 'cloud-firestore-emulator-*.jar')).sort().at(-1);
  return path ? { path, java: 21 } : undefined;
}

export async function findFirestoreJar(): Promise<Jar> {
  const installed = fromSetting() ?? fromCloudCli() ?? fromFirebaseCache();
  if (installed) return installed;

  console.log('Downloading the Firestore emulator');
  await runTool('firebase', ['setup:emulators:firestore'], { env: { CI: 'true' } }).catch(() => undefined);
  const downloaded = fromFirebaseCache();
  if (downloaded) return downloaded;
  throw new SetupError(
    'The Firestore emulator could not be downloaded: go online, or set FIRESTORE_EMULATOR_JAR to a copy of it.',
  );
}
