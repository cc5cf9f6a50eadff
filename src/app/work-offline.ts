import { typist } from '#lib/drafts/kept.ts';
import { $session, lastUser } from '#lib/session/session.ts';
import { holdsAny } from '#lib/storage.ts';

/** With a signal too weak to carry anything, Firebase takes half a minute to give up checking a sign-in. */
const PATIENCE = 2500;

/** What was left unsent goes from whichever screen is open. The code for it loads only if there is some. */
function sendUnsent(): void {
  const session = $session.get();
  // A browser may remember a failed import until the page is reloaded, so none is tried offline.
  if (
    navigator.onLine &&
    session.status === 'signed-in' &&
    holdsAny(/^kokoro\.(draft|journal|courseDraft)\./)
  )
    import('./send-unsent.ts').then((module) => module.sendUnsent(session.id)).catch(() => undefined);
}

function trustLastUser(): void {
  const user = lastUser.get();
  if (!user || $session.get().status !== 'loading') return;
  typist.id = user.id;
  $session.set({ status: 'signed-in', ...user });
}

/** The worker fetches the whole app, so it waits until the first screen has had the connection to itself. */
function keepApp(): void {
  const { serviceWorker } = navigator as Partial<Navigator>;
  if (!serviceWorker || $session.get().status !== 'signed-in') return;
  serviceWorker
    .register('/service-worker.js')
    .then((registration) => registration.update())
    .catch(() => undefined);
}

/** Lets the member app open and be used with no connection. Returns a function that stops it. */
export function workOffline(): () => void {
  const timers = [setTimeout(trustLastUser, PATIENCE), setTimeout(keepApp, PATIENCE)];
  addEventListener('online', sendUnsent);
  addEventListener('focus', sendUnsent);
  // An installed app can stay open for weeks, and would otherwise never look for a new release.
  document.addEventListener('visibilitychange', keepApp);
  const { serviceWorker } = navigator as Partial<Navigator>;
  if (serviceWorker?.controller)
    serviceWorker.oncontrollerchange = () => (document.documentElement.dataset.outdated = 'yes');
  const stop = $session.subscribe(sendUnsent);
  return () => {
    timers.forEach(clearTimeout);
    stop();
  };
}
