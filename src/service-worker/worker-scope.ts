type Extendable = Event & { waitUntil: (work: Promise<unknown>) => void };

interface Events {
  install: Extendable;
  activate: Extendable;
  fetch: Event & { request: Request; respondWith: (response: Promise<Response>) => void };
  push: Extendable & { data: { json: () => unknown } | null };
  notificationclick: Extendable & { notification: Notification };
}

/** As much as the worker uses. TypeScript's own `webworker` library would change the types of every page's code. */
export interface WorkerScope {
  addEventListener: <Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void) => void;
  skipWaiting: () => Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: { claim: () => Promise<void>; openWindow: (address: string) => Promise<unknown> };
}
