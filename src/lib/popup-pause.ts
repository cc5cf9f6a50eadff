import { stored } from './storage.ts';

/** In milliseconds since 1970. A dismissal sets it some days ahead, and subscribing sets it for good. */
export const noPopupsUntil = stored<number>('localStorage', 'noPopupsUntil');
