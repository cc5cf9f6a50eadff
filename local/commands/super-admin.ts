import { parseArgs } from 'node:util';
import { getAuth } from 'firebase-admin/auth';
import { getFirestore } from 'firebase-admin/firestore';
import { ApiError } from '#domain/errors.ts';
import { declared } from '#functions/app.ts';
import { INVITATION_DAYS } from '#functions/features/members/staff/invitations.ts';
import { inviteSuperAdmin } from '#functions/features/members/staff/invite-super-admin.ts';
import { systemClock } from '#platform/clock.ts';
import { parseConfig } from '#platform/config.ts';
import { createDependencies, type Dependencies } from '#platform/dependencies.ts';
import { compileCatalogue } from '#tooling/content/compile-catalogue.ts';
import { shippedContent } from '#tooling/content/shipped-content.ts';
import { builtRehearsal } from '../built-rehearsal.ts';
import { connect } from '../connect.ts';
import { adminApp } from '../deploy/admin-app.ts';
import { PRODUCTION_SETTINGS, readDotEnv } from '../settings.ts';
import { SetupError } from '../setup-error.ts';
import { isFree, portsFrom, readPort } from '../stack/ports.ts';

const USAGE = 'Run: npm run super-admin -- EMAIL "FULL NAME" [--project FIREBASE_PROJECT_ID] [--replace]';

/** Prints the link with which the super admin chooses a password. Without `--project`, it uses the local stack. */
export async function run(args: string[]): Promise<void> {
  const { project, ...invitee } = readArguments(args);
  const dependencies = project === undefined ? await localStack() : await realProject(project);
  const url = await inviteSuperAdmin(dependencies, invitee).catch((error: Error) => {
    throw new SetupError(error instanceof ApiError ? error.message : `Firestore refused: ${error.message}`);
  });
  console.log(`Open this link to choose a password. It works once, within ${INVITATION_DAYS} days.\n${url}`);
  await dependencies.db.terminate();
}

function readArguments(args: string[]): { email: string; name: string; project?: string; replace: boolean } {
  try {
    const options = { project: { type: 'string' }, replace: { type: 'boolean', default: false } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const email = positionals.find((word) => word.includes('@')) ?? '';
    const name = positionals.filter((word) => word !== email).join(' ');
    if (!email || !name) throw new Error('Give an email address and a name.');
    if (values.project === '') throw new Error('The project id is empty.');
    return { ...values, email, name };
  } catch (error) {
    throw new SetupError(`${(error as Error).message}\n${USAGE}`);
  }
}

async function localStack(): Promise<Dependencies> {
  const ports = portsFrom(readPort(process.env.PORT));
  if (await isFree(ports.firestore)) {
    throw new SetupError(`No local stack is running on port ${ports.site}. Run npm start, or add --project.`);
  }
  return connect(ports, { clock: systemClock });
}

async function realProject(projectId: string): Promise<Dependencies> {
  const app = await adminApp(projectId);
  return createDependencies({
    db: getFirestore(app),
    auth: getAuth(app),
    clock: systemClock,
    config: parseConfig({ SITE_URL: readDotEnv(PRODUCTION_SETTINGS).SITE_URL }),
    catalogue: compileCatalogue({ samples: false }),
    ...declared,
    shipped: shippedContent,
    rehearsal: { program: builtRehearsal, showsSamples: false },
  });
}
