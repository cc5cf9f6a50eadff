import { urlOf } from './ports.ts';

/** Calls a local service's REST API. To the emulators, the token `owner` is an administrator. */
export async function emulatorRequest(
  port: number,
  method: string,
  path: string,
  body?: unknown,
): Promise<unknown> {
  const response = await fetch(urlOf(port) + path, {
    method,
    headers: { Authorization: 'Bearer owner', ...(body ? { 'Content-Type': 'application/json' } : {}) },
    body: body ? JSON.stringify(body) : undefined,
    signal: AbortSignal.timeout(60_000),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${text}`);
  return response.headers.get('Content-Type')?.includes('json') && text ? JSON.parse(text) : undefined;
}
