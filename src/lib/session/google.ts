import {
  browserPopupRedirectResolver,
  GoogleAuthProvider,
  linkWithCredential,
  linkWithPopup,
  reauthenticateWithCredential,
  reauthenticateWithPopup,
  signInWithCredential,
  signInWithPopup,
  type Auth,
  type AuthCredential,
  type User,
  type UserCredential,
} from 'firebase/auth';
import { ApiError } from '#domain/errors.ts';
import { GOOGLE_CLOSED, POPUP_BLOCKED } from './auth-errors.ts';

export const GOOGLE = 'google.com';

function provider(): GoogleAuthProvider {
  return new GoogleAuthProvider().setCustomParameters({ prompt: 'select_account' }) as GoogleAuthProvider;
}

/** Google's window cannot load offline, so the local stack serves an account chooser of its own. */
async function askLocalChooser(): Promise<AuthCredential> {
  const chooser = open('/__local/google', 'google', 'width=520,height=560');
  const finished = new AbortController();
  return new Promise<AuthCredential>((resolve, reject) => {
    if (!chooser) return reject(new ApiError('forbidden', POPUP_BLOCKED));
    const watch = setInterval(() => chooser.closed && reject(new ApiError('forbidden', GOOGLE_CLOSED)), 500);
    finished.signal.onabort = () => clearInterval(watch);
    addEventListener(
      'message',
      ({ source, data }: MessageEvent<{ googleToken: string }>) =>
        source === chooser && resolve(GoogleAuthProvider.credential(data.googleToken)),
      { signal: finished.signal },
    );
  }).finally(() => {
    finished.abort();
    chooser?.close();
  });
}

export async function signInAtGoogle(auth: Auth): Promise<UserCredential> {
  return auth.emulatorConfig
    ? signInWithCredential(auth, await askLocalChooser())
    : signInWithPopup(auth, provider(), browserPopupRedirectResolver);
}

export async function linkGoogle(auth: Auth, user: User): Promise<UserCredential> {
  return auth.emulatorConfig
    ? linkWithCredential(user, await askLocalChooser())
    : linkWithPopup(user, provider(), browserPopupRedirectResolver);
}

export async function confirmAtGoogle(auth: Auth, user: User): Promise<UserCredential> {
  return auth.emulatorConfig
    ? reauthenticateWithCredential(user, await askLocalChooser())
    : reauthenticateWithPopup(user, provider(), browserPopupRedirectResolver);
}
