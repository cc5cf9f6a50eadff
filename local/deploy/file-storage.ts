import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { REGION } from '#business';
import { siteOrigins } from '#platform/http/own-address.ts';
import { runTool } from '../run-tool.ts';
import { SetupError } from '../setup-error.ts';

async function gcloud(projectId: string, ...args: string[]): Promise<string> {
  const { stdout } = await promisify(execFile)('gcloud', [...args, '--project', projectId, '--quiet']);
  return stdout.trim();
}

/** Neither CLI can make a project's default bucket. The variable is the Firebase CLI's own name for this API. */
async function defaultBucket(projectId: string): Promise<string> {
  const api = process.env.FIREBASE_STORAGE_URL ?? 'https://firebasestorage.googleapis.com';
  const address = `${api}/v1alpha/projects/${projectId}/defaultBucket`;
  const headers = {
    Authorization: `Bearer ${await gcloud(projectId, 'auth', 'print-access-token')}`,
    'Content-Type': 'application/json',
    'X-Goog-User-Project': projectId,
  };
  let response = await fetch(address, { headers });
  if (response.status === 404)
    response = await fetch(address, { method: 'POST', headers, body: JSON.stringify({ location: REGION }) });
  if (!response.ok) throw new Error(await response.text());
  const name = ((await response.json()) as { bucket?: { name: string } }).bucket?.name.split('/').pop();
  if (!name) throw new Error('The bucket is still being made. Deploy again in a minute.');
  return name;
}

/** Makes the bucket if there is none, closes it, and lets the site's pages use the addresses that the API gives them. */
export async function setUpFileStorage(projectId: string, siteAddresses: string[]): Promise<void> {
  const cors = {
    origin: siteOrigins(siteAddresses, projectId),
    method: ['GET', 'HEAD', 'PUT', 'DELETE'],
    responseHeader: ['Content-Type', 'Content-Range', 'Range'],
    maxAgeSeconds: 3600,
  };
  const folder = await mkdtemp(join(tmpdir(), 'kokoro-cors-'));
  try {
    // The second is how the function signs a download address.
    const services = ['firebasestorage.googleapis.com', 'iamcredentials.googleapis.com'];
    await gcloud(projectId, 'services', 'enable', ...services);
    await writeFile(join(folder, 'cors.json'), JSON.stringify([cors]));
    await gcloud(
      projectId,
      ...['storage', 'buckets', 'update', `gs://${await defaultBucket(projectId)}`],
      ...['--cors-file', join(folder, 'cors.json'), '--public-access-prevention'],
    );
  } catch (error) {
    throw new SetupError(
      `Storage for files could not be set up, so nothing was deployed. Is the Google Cloud CLI installed and signed in?\n${(error as Error).message}`,
    );
  } finally {
    await rm(folder, { recursive: true });
  }
  await runTool('firebase', ['deploy', '--only', 'storage', '--project', projectId, '--non-interactive']);
}
