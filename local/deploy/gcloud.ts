import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Runs the Google Cloud CLI on a project, as whoever is signed in to it. */
export async function gcloud(projectId: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)('gcloud', [...args, '--project', projectId, '--quiet']);
  return stdout.trim();
}
