import { ApiError } from '#domain/errors.ts';
import { UNREAD_HEADER } from '#domain/members/inbox/unread.ts';
import { reader, TIME_ZONE_HEADER } from '#domain/time/format.ts';

export type Transport = (
  url: URL,
  init: RequestInit & { headers: Record<string, string> },
) => Promise<Response>;

export interface RequestParts {
  params?: Record<string, string>;
  query?: Record<string, string | number | undefined>;
  body?: unknown;
  /** In place of `fetch`, for a stream. */
  via?: Transport;
}

export const OFFLINE = 'We could not reach the server. Check your connection and try again.';

/** Hosting gives up on a request after a minute; a dead connection would wait for ever. */
const TIMEOUT = 65_000;

const FILE_NAME = /filename(?:\*=UTF-8''([^;]+)|="([^"]+)")/;

/** For the bell. It is an event, so that a public page carries no store. */
export function announceUnread(count: number): void {
  dispatchEvent(new CustomEvent(UNREAD_HEADER, { detail: count }));
}

function offline(): never {
  throw new ApiError('unavailable', OFFLINE);
}

/** Makes one request. Whatever goes wrong, it throws an `ApiError` with a message fit to show. */
export async function send(
  endpoint: string,
  { params, query, body, via = fetch }: RequestParts = {},
  token?: string,
): Promise<unknown> {
  const [method, pattern = ''] = endpoint.split(' ');
  const url = new URL(
    pattern.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params?.[name] ?? '')),
    location.origin,
  );
  for (const [name, value] of Object.entries(query ?? {}))
    if (value !== undefined) url.searchParams.set(name, String(value));

  const response = await via(url, {
    method,
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'Content-Type': 'application/json' }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch(offline);

  reader.timeZone = response.headers.get(TIME_ZONE_HEADER) ?? reader.timeZone;
  const unread = response.headers.get(UNREAD_HEADER);
  if (unread) announceUnread(Number(unread));

  const [, encoded, plain] = FILE_NAME.exec(response.headers.get('Content-Disposition') ?? '') ?? [];
  const fileName = encoded ? decodeURIComponent(encoded) : plain;
  if (response.ok && fileName) {
    const content = await response.blob().catch(offline);
    return new File([content], fileName, { type: content.type });
  }

  // A proxy or the CDN can answer in the API's place, with a page of HTML.
  const reply = (await response.json().catch(() => undefined)) as { error?: ApiError } | undefined;
  if (response.ok && reply) return reply;
  const error = reply?.error;
  if (error?.message) throw new ApiError(error.code, error.message, error.fields, error.stored);
  throw new ApiError('unavailable', 'The server is not answering properly. Please try again in a moment.');
}
