import { existsSync } from 'node:fs';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { openContent } from '#domain/catalogue/open-content.ts';
import { unconfirmedClaims } from '#domain/catalogue/unconfirmed-claims.ts';
import { readContentFile } from '#tooling/content/read-content.ts';
import { fromRoot } from '#tooling/root.ts';
import { setUpFileStorage } from '../deploy/file-storage.ts';
import { firebaseProject } from '../deploy/firebase-project.ts';
import { describeModel, setUpModel } from '../deploy/language-model.ts';
import { checkSettings, type Settings } from '../deploy/preflight.ts';
import { samplesLeftOut } from '../deploy/samples-left-out.ts';
import { worthChecking } from '../deploy/worth-checking.ts';
import { PRODUCTION_SETTINGS, readDotEnv } from '../settings.ts';
import { SetupError } from '../setup-error.ts';
import { buildAll } from './build.ts';

const USAGE = 'Run: npm run deploy -- --project FIREBASE_PROJECT_ID [--check] [--with-unconfirmed-claims]';

const OPTIONS = {
  project: { type: 'string' },
  check: { type: 'boolean' },
  'with-unconfirmed-claims': { type: 'boolean' },
} as const;

function readOptions(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'] {
  try {
    return parseArgs({ args, options: OPTIONS }).values;
  } catch (error) {
    throw new SetupError(`${(error as Error).message}\n${USAGE}`);
  }
}

function list(heading: string, lines: string[]): void {
  if (lines.length > 0) console.log(`\n${heading}\n${lines.join('\n').replace(/^/gm, '  ')}`);
}

/** Prints all that it finds, and says whether the deploy may go ahead. */
function preflight(settings: Settings, allowClaims: boolean): boolean {
  const content = openContent(readContentFile, { samples: false });
  const { site, claims, pricing } = content;
  const { mistakes, notes } = checkSettings(settings, site);
  const unconfirmed = unconfirmedClaims(claims, pricing);
  list('Samples, which are left out of the live site:', samplesLeftOut());
  list('Switched off:', notes);
  if (mistakes.length === 0)
    list('The AI model:', describeModel(settings, content.read('ai-coach').monthlyLimit.tokens));
  list('Worth checking:', worthChecking(content));
  list(
    allowClaims ? 'Unconfirmed claims, which will be published:' : 'Claims to confirm or remove:',
    unconfirmed,
  );
  list(`To put right (settings go in ${PRODUCTION_SETTINGS}):`, mistakes);
  return mistakes.length === 0 && (allowClaims || unconfirmed.length === 0);
}

/** The settings are those in `.env.production`. Without that file, as in CI, the ones already deployed stay. */
export async function run(args: string[]): Promise<void> {
  const options = readOptions(args);
  const project = options.project ? firebaseProject(options.project) : undefined;
  const fromFile = existsSync(fromRoot(PRODUCTION_SETTINGS)) ? readDotEnv(PRODUCTION_SETTINGS) : undefined;
  const given =
    fromFile ??
    (await project
      ?.readSettings()
      .catch(({ message }: Error) => console.log(`There is no ${PRODUCTION_SETTINGS}. ${message}`)));
  const settings = Object.fromEntries(Object.entries(given ?? {}).filter(([, value]) => value));

  if (!preflight(settings, options['with-unconfirmed-claims'] ?? false))
    throw new SetupError('\nNothing was deployed. docs/owner/going-live.md has each step.');
  console.log('\nThe preflight has passed.');
  if (options.check) return;
  if (!project) throw new SetupError(`Name the project to deploy to.\n${USAGE}`);

  await project.requirePlansKept(openContent(readContentFile, { samples: false }).pricing);
  await buildAll();
  if (fromFile && options.project) {
    const { url } = openContent(readContentFile, { samples: false }).site;
    await setUpFileStorage(options.project, [url, settings.SITE_URL ?? url]);
    await setUpModel(options.project, settings);
  }
  if (fromFile?.SECOND_FACTORS) await project.setUpSecondFactors(settings);
  if (fromFile && !isDeepStrictEqual(settings, await project.readSettings().catch(() => undefined)))
    await project.writeSettings(settings);
  await project.ship();
}
