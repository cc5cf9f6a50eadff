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
export const resolver = browserPopupRedirectResolver;

function provider(): GoogleAuthProvider {
  return new GoogleAuthProvider().setCustomParameters({ prompt: 'select_account' }) as GoogleAuthProvider;
}

/** Google's window cannot load offline, so the local stack names an account chooser of its own in its settings. */
async function askLocalChooser(auth: Auth): Promise<AuthCredential> {
  const { googleStandIn } = auth.app.options as { googleStandIn?: string };
  const chooser = open(googleStandIn, 'google', 'width=520,height=560');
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
    ? signInWithCredential(auth, await askLocalChooser(auth))
    : signInWithPopup(auth, provider(), resolver);
}

export async function linkGoogle(auth: Auth, user: User): Promise<UserCredential> {
  return auth.emulatorConfig
    ? linkWithCredential(user, await askLocalChooser(auth))
    : linkWithPopup(user, provider(), resolver);
}

export async function confirmAtGoogle(auth: Auth, user: User): Promise<UserCredential> {
  return auth.emulatorConfig
    ? reauthenticateWithCredential(user, await askLocalChooser(auth))
    : reauthenticateWithPopup(user, provider(), resolver);
}
