import { getApps, initializeApp, type App } from 'firebase-admin/app';
import { refuseEmulatorsInProduction } from '#platform/config.ts';
import { SetupError } from '../setup-error.ts';

/** The Admin SDK on a real project, as whoever is signed in to the Google Cloud CLI. */
export async function adminApp(projectId: string): Promise<App> {
  // Auth's API refuses a person's own credentials unless they name a project to count the calls against.
  process.env.GOOGLE_CLOUD_QUOTA_PROJECT ??= projectId;
  const app = getApps()[0] ?? initializeApp({ projectId });
  try {
    refuseEmulatorsInProduction(process.env, projectId);
    await app.options.credential?.getAccessToken();
  } catch (error) {
    throw new SetupError(`${(error as Error).message}\nSign in with: gcloud auth application-default login`);
  }
  return app;
}
