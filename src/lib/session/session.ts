import { atom, onMount } from 'nanostores';
import { ApiError, SESSION_ENDED } from '#domain/errors.ts';
import { stored } from '../storage.ts';
import { DAY } from '#domain/time/durations.ts';
import { OFFLINE, send } from '../api/send.ts';
import { keptDrafts, typist } from '../drafts/kept.ts';
import { remember } from '../preferences.ts';
import { firebaseAuth } from './firebase-auth.ts';
import { forgetDevice } from './forget-device.ts';

type User = Record<'id' | 'name' | 'email', string>;
type Session =
  | { status: 'loading' | 'signed-out' }
  | { status: 'failed'; error: Error }
  | ({ status: 'signed-in' } & User);

/** Whose the things on this device are. */
export const lastUser = stored<User>('localStorage', 'user');

/** Who is signed in. It follows sign-ins and sign-outs in other tabs too. */
export const $session = atom<Session>({ status: 'loading' });

const DRAFTS_WAIT = 7 * DAY;

/**
 * However a sign-in ends, here, in another tab or from another device, what it left in this browser goes. Only unsent
 * writing stays, unseen, until its writer is back, somebody else signs in or it has waited too long.
 */
function noteUser(user?: User): void {
  const id = user?.id;
  const isAnother = (lastUser.get()?.id ?? id) !== id;
  const wasSignedIn = document.documentElement.dataset.signedIn;
  const left = keptDrafts().filter(({ ownerId }) => ownerId && ownerId !== id);
  const waiting = left.filter(({ at }) => !id && at > Date.now() - DRAFTS_WAIT).map(({ key }) => key);
  if ((wasSignedIn && !id) || isAnother || left.length > waiting.length) forgetDevice(waiting);
  typist.id = id ?? '';
  lastUser.set(user);
  remember('signedIn', id && 'yes');
}

onMount($session, () => {
  firebaseAuth().then(
    (auth) =>
      auth.onIdTokenChanged((found) => {
        const user = found
          ? { id: found.uid, name: found.displayName ?? '', email: found.email ?? '' }
          : undefined;
        noteUser(user);
        $session.set(user ? { status: 'signed-in', ...user } : { status: 'signed-out' });
      }),
    (error: Error) => $session.set({ status: 'failed', error }),
  );
});

/** The words for all of Firebase's refusals are in `auth-errors.ts`, which is too large for every screen to carry. */
function whyNoToken({ code }: { code?: string }): never {
  const hasEnded = /^auth\/(user-(token-expired|disabled|not-found)|invalid-user-token)$/.test(code ?? '');
  throw hasEnded ? new ApiError('unauthenticated', SESSION_ENDED) : new ApiError('unavailable', OFFLINE);
}

export async function idToken(refresh: boolean): Promise<string | undefined> {
  return (await firebaseAuth()).currentUser?.getIdToken(refresh).catch(whyNoToken);
}

/** Signing out must not wait long on a network that is down. */
const FAREWELL = 3000;

/** The next person at this device must not get the last one's reminders. Either half is enough to stop them. */
export async function stopNotifications(): Promise<void> {
  const worker = await navigator.serviceWorker.getRegistration();
  const subscription = await worker?.pushManager.getSubscription();
  if (!subscription) return;
  const body = { endpoint: subscription.endpoint };
  const told = idToken(false).then((token) => send('DELETE /api/push/device', { body }, token));
  await Promise.race([
    Promise.allSettled([told, subscription.unsubscribe()]),
    new Promise((resolve) => setTimeout(resolve, FAREWELL)),
  ]);
}

export async function signOut({ erasesDrafts = false } = {}): Promise<void> {
  await stopNotifications().catch(() => undefined);
  // Before the page is left, which it is as soon as the sign-in ends.
  if (erasesDrafts) forgetDevice();
  await (await firebaseAuth()).signOut();
  noteUser();
}
