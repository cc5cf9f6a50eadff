import { existsSync, statSync } from 'node:fs';
import { readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { emulatorRequest } from '../stack/emulator-request.ts';
import { PROJECT_ID, urlOf, type Ports } from '../stack/ports.ts';
import type { Service } from '../stack/supervisor.ts';
import { firebaseEmulators } from './firebase-cli.ts';

const ACCOUNTS = `/identitytoolkit.googleapis.com/v1/projects/${PROJECT_ID}/accounts`;
const FILE = 'accounts.json';
const CONTROLS = `/emulator/v1/projects/${PROJECT_ID}`;

export function authService(ports: Ports, directory: string): Service {
  return {
    name: 'The Auth emulator',
    ...firebaseEmulators(directory, 'auth', {
      auth: ports.auth,
      hub: ports.emulatorHub,
      logging: ports.emulatorLog,
    }),
    readyUrl: urlOf(ports.auth),
  };
}

/** Loads the accounts that were saved last, of those in these directories. */
export async function prepareAuth(ports: Ports, directories: string[]): Promise<void> {
  // As in production, a wrong password and an unknown address must look the same.
  await emulatorRequest(ports.auth, 'PATCH', `${CONTROLS}/config`, {
    emailPrivacyConfig: { enableImprovedEmailPrivacy: true },
  });
  const saved = directories.map((directory) => join(directory, FILE)).filter((file) => existsSync(file));
  const [newest] = saved.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  if (!newest) return;
  const { users } = JSON.parse(await readFile(newest, 'utf8')) as {
    users?: unknown[];
  };
  if (users?.length) await emulatorRequest(ports.auth, 'POST', `${ACCOUNTS}:batchCreate`, { users });
}

export async function saveAuth(ports: Ports, directory: string): Promise<void> {
  const accounts = await emulatorRequest(ports.auth, 'GET', `${ACCOUNTS}:batchGet?maxResults=-1`);
  const file = join(directory, FILE);
  await writeFile(`${file}.new`, JSON.stringify(accounts));
  await rename(`${file}.new`, file);
}

export async function emptyAuth(ports: Ports): Promise<void> {
  await emulatorRequest(ports.auth, 'DELETE', `${CONTROLS}/accounts`);
}

/** The second-factor codes that would have been texted and are still unused, oldest first. */
export async function readTextMessages(ports: Ports): Promise<{ phoneNumber: string; code: string }[]> {
  const reply = await emulatorRequest(ports.auth, 'GET', `${CONTROLS}/verificationCodes`);
  return (reply as { verificationCodes: { phoneNumber: string; code: string }[] }).verificationCodes;
}
