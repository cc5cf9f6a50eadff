import { initializeApp, type FirebaseOptions } from 'firebase/app';
import {
  browserLocalPersistence,
  connectAuthEmulator,
  indexedDBLocalPersistence,
  initializeAuth,
  type Auth,
} from 'firebase/auth';
import { send } from '../api/send.ts';

let starting: Promise<Auth> | undefined;

/** Firebase Auth, once it knows who is signed in. */
export function firebaseAuth(): Promise<Auth> {
  starting ??= start().catch((error: unknown) => {
    starting = undefined;
    throw error;
  });
  return starting;
}

function pageAllowsGoogle(): boolean {
  return (
    document.querySelector('meta[http-equiv="content-security-policy"][content*="apis.google.com"]') !== null
  );
}

async function start(): Promise<Auth> {
  // Hosting serves the project's settings here, so a build needs none of its own.
  const options = (await send('GET /__/firebase/init.json')) as FirebaseOptions;
  const isLocal = options.projectId?.startsWith('demo-');
  const auth = initializeAuth(initializeApp(options), {
    persistence: [indexedDBLocalPersistence, browserLocalPersistence],
    // Safari opens a window only straight from a tap. Given this, Firebase loads what it needs for one beforehand.
    ...(!isLocal && pageAllowsGoogle() && { popupRedirectResolver: (await import('./google.ts')).resolver }),
  });
  if (isLocal) connectAuthEmulator(auth, location.origin, { disableWarnings: true });
  await auth.authStateReady();
  return auth;
}
