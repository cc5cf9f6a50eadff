// Keeps the member app's own files, so that it opens with no connection, and shows its notifications.
// No reply from the API is ever kept here: what is private stays where signing out can erase it.
import {
  cleanupOutdatedCaches,
  matchPrecache,
  precacheAndRoute,
  type PrecacheEntry,
} from 'workbox-precaching';
import { paths } from '#domain/site/paths.ts';
import type { WorkerScope } from './worker-scope.ts';

/** The build fills this in. */
declare const KEPT_FILES: PrecacheEntry[];
declare const self: WorkerScope;

// Where signing out leads. It quotes prices, so the kept copy is only for when there is no connection.
self.addEventListener('fetch', (event) => {
  if (new URL(event.request.url).pathname !== paths.signIn) return;
  event.stopImmediatePropagation();
  event.respondWith(
    fetch(event.request).catch(async () => (await matchPrecache(paths.signIn)) ?? Response.error()),
  );
});

precacheAndRoute(KEPT_FILES, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

// A new release takes over at once, and an open page moves to it at its next link.
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('push', (event) => {
  const { title, body, path } = event.data?.json() as Record<'title' | 'body' | 'path', string>;
  event.waitUntil(
    self.registration.showNotification(title, { body, icon: '/icons/192.png', tag: path, data: path }),
  );
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(event.notification.data as string));
});
