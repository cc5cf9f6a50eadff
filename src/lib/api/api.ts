import { ApiError, SUSPENDED } from '#domain/errors.ts';
import { paths } from '#domain/site/paths.ts';
import { send, type RequestParts } from './send.ts';
import { sayIfSlow } from './slow-notice.ts';
import type { Arguments, Body, Endpoint, Reply } from './types.ts';

let standIn: ((endpoint: Endpoint, input: RequestParts) => unknown) | undefined;

/**
 * For the public demo, which shows the member app's components with nobody signed in and no server behind them.
 * The session is imported only past this point, so that page never loads Firebase.
 */
export function answerInPlaceOfApi(answer: typeof standIn): void {
  standIn = answer;
}

let afterWrite: ((endpoint: Endpoint, hasFailed: boolean) => Promise<void>) | undefined;

/** For the query cache. A page with no cache imports none, and so does not carry it. */
export function afterEachWrite(listener: typeof afterWrite): void {
  afterWrite = listener;
}

/** Calls a route as the person who is signed in. After a write, what is on screen reloads: see `reloads.ts`. */
export async function api<Key extends Endpoint>(
  endpoint: Key,
  ...[input]: Arguments<Key>
): Promise<Reply<Key>> {
  const listener = endpoint.startsWith('GET') ? undefined : afterWrite;
  const reply = await request(endpoint, input as RequestParts | undefined).catch(async (error: unknown) => {
    await listener?.(endpoint, true);
    throw error;
  });
  await listener?.(endpoint, false);
  return reply;
}

/** One call, with the sign-in mended on the way if it needs to be. Screens use `api`, `useRead` or `usePages`. */
export async function request<Key extends Endpoint>(
  endpoint: Key,
  input: RequestParts = {},
): Promise<Reply<Key>> {
  if (standIn) return standIn(endpoint, input) as Reply<Key>;
  const { idToken, signOut } = await import('../session/session.ts');
  const attempt = async (refresh = false): Promise<Reply<Key>> => {
    const sending = send(endpoint, input, await idToken(refresh)) as Promise<Reply<Key>>;
    // A stream shows for itself that it is under way.
    return input.via ? sending : sayIfSlow(sending);
  };
  try {
    return await attempt();
  } catch (error) {
    if (hasCode(error, 'not_enrolled')) {
      // A sign-up was cut off before the membership was made, or this is a staff account.
      const { home } = await enter();
      return attempt().catch((again: unknown) =>
        hasCode(again, 'not_enrolled') ? leaveFor(home) : Promise.reject(again as Error),
      );
    }
    if ((error as Error).message === SUSPENDED && location.pathname !== paths.suspended)
      return leaveFor(paths.suspended);
    if (!hasCode(error, 'unauthenticated')) throw error;
    // A device with a wrong clock holds on to an expired token, so a fresh one is tried before giving up.
    return attempt(true).catch(async (again: unknown) => {
      if (hasCode(again, 'unauthenticated')) await signOut();
      throw again;
    });
  }
}

/** Tells the API of a sign-in. The first one starts the trial, with these details. */
export function enter(details: Body<'POST /api/account'> = {}): Promise<{ home: string }> {
  return api('POST /api/account', {
    body: { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone, ...details },
  });
}

/** Loads another page. It never settles, so whatever was waiting keeps its busy look until then. */
export function leaveFor(path: string): Promise<never> {
  location.replace(path);
  return new Promise(() => undefined);
}

export function hasCode(error: unknown, code: ApiError['code']): error is ApiError {
  return error instanceof ApiError && error.code === code;
}
