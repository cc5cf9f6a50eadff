import { ApiError } from '#domain/errors.ts';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import { reload } from '#lib/api/query-client.ts';
import { stored } from '#lib/storage.ts';
import { toast } from '#ui/toasts.tsx';
import type { Status } from './queries.ts';

const browserKey = stored<string>('localStorage', 'polarBrowserKey');

const FAILURES = {
  connect: ['Connection Failed', 'Failed to connect to Polar Flow. Please try again.'],
  disconnect: ['Disconnect Failed', ''],
  sync: ['Sync Failed', 'Failed to sync data from Polar Flow.'],
  import: ['Import Failed', 'Failed to import historical data.'],
} as const;

function toastFailure(action: keyof typeof FAILURES, cause: string | null): void {
  const [title, text] = FAILURES[action];
  toast('error', title, `${text} ${cause ?? ''}`.trim());
}

/** Whether it worked. A failure can change the link's state too, so the panel reloads either way. */
async function attempt(action: keyof typeof FAILURES, work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toastFailure(action, error.message);
    await reload();
    return false;
  }
}

export async function leaveForPolar(): Promise<void> {
  await attempt('connect', async () => {
    const reply = await api('POST /api/polar/connect', { body: { consent: true } });
    browserKey.set(reply.browserKey);
    location.assign(reply.authUrl);
  });
}

/** `query` is what Polar sent the browser back with. */
export async function returnFromPolar(query: URLSearchParams): Promise<void> {
  const body = {
    code: query.get('code') ?? '',
    state: query.get('state') ?? '',
    browserKey: browserKey.get() ?? '',
  };
  if (!body.code)
    return toastFailure(
      'connect',
      query.get('error') === 'access_denied' ? 'Access was not allowed at Polar.' : null,
    );
  if (!(await attempt('connect', () => api('POST /api/polar/callback', { body })))) return;
  browserKey.set(undefined);
  await syncNow();
}

export function syncNow(): Promise<boolean> {
  return attempt('sync', async () => {
    const { recordsSynced, problem } = await api('POST /api/polar/sync');
    const synced = `Synced ${plural(recordsSynced, 'new record')}`;
    if (problem) toast('warning', 'Sync Incomplete', `${synced}. ${problem}`);
    else toast('success', 'Sync Complete', synced);
  });
}

export function startImport(): Promise<boolean> {
  return attempt('import', () => api('POST /api/polar/import-historical'));
}

export function announceImport({ status, nights, problem }: NonNullable<Status['import']>): void {
  if (status === 'stopped') return toastFailure('import', problem);
  const got = plural(nights, 'night');
  toast(
    problem ? 'warning' : 'success',
    'Historical Import Complete',
    problem ? `Imported ${got}. ${problem}` : `Successfully imported ${got}`,
  );
}

export function disconnect(deleteData: boolean): Promise<boolean> {
  return attempt('disconnect', async () => {
    await api('POST /api/polar/disconnect', { body: { deleteData } });
    toast(
      'success',
      'Polar Disconnected',
      deleteData ? 'Your Polar data has been deleted.' : 'The data already here has been kept.',
    );
  });
}

export async function checkSetUp(): Promise<void> {
  const { configured } = await api('GET /api/polar/status');
  await reload();
  if (configured) toast('success', 'Configuration Detected!');
  else toast('error', 'Setup Incomplete', 'Please complete the setup steps and restart the application.');
}
